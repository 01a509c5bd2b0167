from playwright.sync_api import expect

from tests.web.solutions import RIGHT, WRONG, edit
from web.pages.listing import PAGE_SIZE


def test_a_statement_has_its_maths_examples_and_rules(small, pack):
    page = small.page
    expect(page.locator(".statement .katex")).to_be_visible()
    edit(pack / "002-column-sums/description.md", "time_", "video: https://video.example/v\ntime_")
    small.open("column-sums")

    expect(page.locator(".example").first.locator(".matrix tr")).to_have_text(["12", "34"])
    expect(page.locator("#banned")).to_contain_text("numpy.einsum")
    video = page.get_by_role("link", name="Watch a walkthrough")
    expect(video).to_have_attribute("href", "https://video.example/v")


def test_hints_open_one_at_a_time_and_lead_to_the_lesson(small):
    hints = small.show("Hints").locator(".hint")
    expect(hints).to_have_count(0)
    small.click("Show hint 1 of 2")
    expect(hints.locator(".katex")).to_be_visible()

    small.open("double").show("Hints")
    expect(hints).to_contain_text(["The first nudge"])
    small.click("Show hint 2 of 2")
    expect(hints).to_contain_text(["The first nudge", "The second nudge"])

    small.click("The lesson")
    lesson = small.page.get_by_role("tabpanel", name="Lesson")
    expect(lesson.locator(".tok-keyword")).to_have_text(["for", "in"])
    expect(lesson.get_by_text("Still nothing")).to_be_hidden()
    lesson.get_by_text("Show the answer").click()
    expect(lesson.get_by_text("Still nothing")).to_be_visible()


def test_the_reference_opens_when_solved_or_on_request(small):
    panel = small.show("Reference")
    expect(panel).to_contain_text("opens once you solve this")
    small.submit(RIGHT, "Accepted")
    expect(panel).to_contain_text("2 * value")

    small.open("column-sums").show("Reference")
    small.click("Show me the reference")
    expect(panel).to_contain_text("zip(*rows")


def test_a_closed_reference_shows_only_the_learners_side(browse, serve, pack):
    guest = browse(serve(pack, hosted=True)).open("double")
    expect(guest.show("Reference")).to_contain_text("The reference is closed")
    guest.write(WRONG)
    panel = guest.show("Custom input")
    guest.click("Run this input")
    expect(panel.locator(".got .vector > div")).to_have_text(["3", "4"])
    expect(panel.locator(".expected, mark")).to_have_count(0)


def test_each_browser_on_a_hosted_server_is_its_own_guest(browse, serve, pack):
    server = serve(pack, hosted=True)
    first = browse(server).open("double")
    first.submit(RIGHT, "Accepted")
    first.expect_status("Saved")

    second = browse(server).open("double")
    second.expect_code(second.api("problems/double")["starter"])
    expect(second.show("History")).to_contain_text("No submissions yet")
    expect(first.open("double").page.locator("#solved")).to_be_visible()


def test_a_later_problem_inserts_the_learners_accepted_version(newcomer):
    newcomer.open("column-sums")
    expect(newcomer.page.locator("#builds-on")).to_contain_text("Solve it to reuse your code")
    newcomer.page.locator("#builds-on").get_by_role("link", name="Double a list").click()
    newcomer.submit(RIGHT, "Accepted")

    newcomer.allow_console_error("status of 400")
    future = "from __future__ import annotations\n"
    newcomer.open("column-sums").write(f"{future}# mine")
    newcomer.click("Insert my accepted version")
    newcomer.expect_code(f"{future}\n\n{RIGHT}\n\n# mine")
    newcomer.click("Insert my accepted version")
    expect(newcomer.page.locator(".toast")).to_contain_text("already defines double")
    newcomer.expect_code(f"{future}\n\n{RIGHT}\n\n# mine")


def test_an_inserted_class_comes_once_and_keeps_its_helper(learner, catalog):
    learner.allow_console_error("status of 400")
    earlier = catalog.find("logistic-regression-class")
    code = f"{earlier.reference}\ndef sigmoid(z): return z"
    learner.page.request.post(f"/api/problems/{earlier.slug}/submit", data={"code": code})
    learner.open("softmax-regression-class").write("def sigmoid(z): pass")
    toast = learner.page.locator(".toast")
    learner.click("Insert my accepted version")
    expect(toast).to_contain_text("Its sigmoid is now sigmoid_2.")
    learner.click("Insert my accepted version")
    expect(toast).to_contain_text(f"already defines {earlier.function}")


def test_filters_live_in_the_url(learner, catalog):
    page = learner.page
    shown = page.locator(".path li:visible code")
    page.goto("/")
    expect(shown).to_have_count(0)
    page.get_by_role("link", name=f"All {len(catalog.summaries())} problems").click()
    expect(shown).to_have_count(min(len(catalog.summaries()), PAGE_SIZE))

    page.keyboard.press("/")
    page.keyboard.type("GINI impurity")
    page.get_by_label("Difficulty").select_option("easy")
    expect(page).to_have_url("/?q=GINI+impurity&difficulty=easy")
    page.reload()
    expect(shown).to_have_text([catalog.find("gini-impurity").function])

    page.get_by_label("Status").select_option("solved")
    expect(page.get_by_text("No problem matches")).to_be_visible()
    learner.click("Clear the filters")
    expect(page).to_have_url("/")
    expect(page.locator(".track-cards .start")).to_contain_text("Begin here")

    page.goto("/?category=Regression&difficulty=unheard-of")
    regression = [each.function for each in catalog.summaries() if each.category == "Regression"]
    expect(shown).to_have_text(regression[:PAGE_SIZE])


def test_the_calendar_and_streak_follow_the_browsers_time_zone(small, browse):
    small.submit(RIGHT, "Accepted")
    archive = small.api("export")
    [submission] = archive["submissions"]
    # One day in Honolulu, and either side of midnight in London.
    for time in ("2024-01-01T23:00:00Z", "2024-01-02T01:00:00Z"):
        archive["submissions"].append(submission | {"created_at": time})
    small.page.request.post("/api/import", data=archive)

    for zone, longest in [("Pacific/Honolulu", "1 day"), ("Europe/London", "2 days")]:
        page = browse(small.server, timezone_id=zone).page
        page.goto("/progress")
        expect(page.locator("#longest-streak dd")).to_have_text(longest)
        day = page.evaluate("at => new Date(at).toLocaleDateString('sv')", submission["created_at"])
        expect(page.locator(".calendar [data-level='1']")).to_have_attribute("data-date", day)

    expect(page.locator("#solved dd")).to_have_text("1 of 2")
    expect(page.locator(".tallies li")).to_contain_text(["Lists1 of 1", "Matrices0 of 1"])
    page.get_by_role("link", name="Column sums").click()
    expect(page).to_have_url("/problems/column-sums")


def test_work_is_exported_and_imported(browse, serve, pack, tmp_path):
    server = serve(pack, hosted=True)
    first, second = browse(server), browse(server)
    first.open("double").submit(RIGHT, "Accepted")
    first.expect_status("Saved")
    first.page.goto("/progress")
    with first.page.expect_download() as download:
        first.page.get_by_role("link", name="Export", exact=True).click()

    def choose(path):
        with second.page.expect_file_chooser() as chooser:
            second.click("Import")
        chooser.value.set_files(path)

    second.allow_console_error("status of 400")
    second.page.goto("/progress")
    outcome = second.page.locator("#import-outcome")
    choose(pack / "001-double/tests.json")
    expect(outcome).to_contain_text("not an export from mljudge")
    download.value.save_as(tmp_path / "work.json")
    choose(tmp_path / "work.json")
    expect(outcome).to_contain_text("Added 1 submission and 1 draft.")
    expect(second.page.locator("#solved dd")).to_have_text("1 of 2")
    second.open("double").expect_code(RIGHT)


def test_the_printed_address_lets_a_browser_in(browse, serve, pack):
    learner = browse(serve(pack, token="secret"))
    learner.allow_console_error("status of 401")
    learner.page.goto("/")
    expect(learner.page.locator("h1")).to_have_text("This server wants its token")
    learner.page.goto("/?token=secret")
    expect(learner.page).to_have_url("/")
    learner.open("double").submit(RIGHT, "Accepted")


def test_on_a_phone_a_search_shows_its_results_above_the_keyboard(browse, serve):
    page = browse(serve(), viewport={"width": 390, "height": 420}).page
    page.goto("/")
    page.get_by_label("Search problems").fill("softmax")
    expect(page.locator(".path li").first).to_contain_text("Softmax")
    expect(page.get_by_role("heading", level=1)).to_be_hidden()
    expect(page.locator(".path li").first).to_be_in_viewport(ratio=1)
