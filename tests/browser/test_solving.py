from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.web.solutions import ENDLESS, RIGHT, SAMPLE_DEVIATION, WRONG, edit


def test_a_learner_types_a_wrong_and_then_a_right_solution(small):
    page = small.page
    small.editor.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(
        "def double(values):\nprint('hello', values)\nreturn [v + 2 for v in values]"
    )
    page.keyboard.press("ControlOrMeta+Shift+Enter")

    expect(small.verdict).to_have_text("Wrong answer")
    first = small.results.locator("details[open]")
    expect(first.locator(".expected mark")).to_have_text(["2"])
    expect(first.locator(".got mark")).to_have_text(["3"])
    expect(first.locator(".printed")).to_have_text("hello [1, 2]")
    expect(small.results.locator(".hidden-cases li")).to_have_text(
        ["Three numbersWrong answer", "A negative numberWrong answer", "No numbersPassed"]
    )

    page.keyboard.press("Shift+Home")
    page.keyboard.type("return [v * 2 for v in values]")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(small.verdict).to_have_text("Examples passed")
    expect(page.locator("#solved")).to_be_hidden()

    small.click("Submit for the hidden cases")
    expect(small.verdict).to_have_text("Accepted")
    expect(page.locator("#solved")).to_be_visible()
    page.get_by_role("link", name="Next: Column sums").click()
    expect(page.locator("h1")).to_have_text("Column sums")
    page.goto("/")
    expect(page.locator(".path .solved")).to_contain_text(["Double a list"])


def test_the_failing_line_is_marked_until_the_next_edit(small):
    marked = small.page.locator(".cm-failing-line")
    small.submit("def double(values):\n    factor = 2\n    return factr\n", "Runtime error")
    expect(marked).to_have_text("return factr")

    small.click("Line 3")
    small.page.keyboard.type("#")
    small.expect_code("def double(values):\n    factor = 2\n#    return factr\n")
    expect(marked).to_have_count(0)

    small.submit("x = 1\ndef double(values)\n", "Syntax error")
    expect(marked).to_have_text("def double(values)")
    small.submit("import sklearn\n" + RIGHT, "Rule violation")
    expect(marked).to_have_text("import sklearn")


def test_a_known_mistake_is_named_and_its_cells_are_marked(learner):
    learner.open("standardize").submit(SAMPLE_DEVIATION, "Wrong answer")
    expect(learner.results.locator(".diagnosis")).to_contain_text("n - 1")

    trial = learner.api("submissions/1")["cases"][0]["trial"]
    got = learner.results.locator("details[open] .got")
    expect(got.locator("table.matrix").first.locator("tr")).to_have_count(len(trial["got"][0]))
    expect(got.locator("mark")).to_have_count(len(trial["differences"]))


def test_numbers_that_differ_never_look_the_same(small, pack):
    edit(pack / "001-double/description.md", "easy", "easy\ntolerance: {relative: 0}")
    small.submit("def double(v): return [2 * x + (x < 1) * 1e-8 for x in v]", "Wrong answer")
    expect(small.results.locator("details[open] mark")).to_have_text(["0.5", "0.50000001"])


def test_a_counterexample_becomes_the_custom_input_in_one_click(learner, catalog):
    problem = catalog.find("softmax")
    known = [(case.args, case.expected) for case in problem.examples]
    learner.open("softmax").submit(
        f"def softmax(z):\n    return next((b for a, b in {known} if a == [z]), [7])",
        "Wrong answer",
    )
    counterexample = learner.results.locator(".counterexample")
    expect(counterexample.locator(".got .value")).to_have_text("7")
    expected = counterexample.locator(".expected .value").text_content()

    counterexample.get_by_role("button", name="Use as custom input").click()
    [text] = learner.api("submissions/1")["counterexample"]["args_text"].values()
    expect(learner.page.locator("#custom-form textarea")).to_have_value(text)
    expect(learner.page.locator("#custom-result .expected .value")).to_have_text(expected)


def test_custom_input_compares_answers_and_explains_bad_arguments(small):
    small.allow_console_error("status of 400")
    small.write(RIGHT)
    panel = small.show("Custom input")
    panel.get_by_label("values").fill("[21]")
    small.page.keyboard.press("ControlOrMeta+Enter")
    expect(panel.locator(".value")).to_have_text(["42", "42"])
    expect(panel).to_contain_text("agrees with the reference")

    panel.get_by_label("values").fill("[21")
    small.click("Run this input")
    expect(panel).to_contain_text("values can't be read")

    small.write("def double(")
    panel.get_by_label("values").fill("[21]")
    small.click("Run this input")
    expect(panel).to_contain_text("Syntax error")


def test_what_code_prints_and_returns_stays_text(small):
    markup = "<img src=x><b>bold</b>"
    small.submit(f"def double(v):\n    print({markup!r})\n    return [{markup!r}]", "Wrong answer")
    expect(small.results.locator("details[open] .printed")).to_have_text(markup)
    expect(small.results.locator("img, b")).to_have_count(0)


def test_a_slow_verdict_is_waited_for(browse, serve, pack):
    learner = browse(serve(pack, wait_seconds=0.01)).open("column-sums")
    learner.submit(ENDLESS, "Time limit")


def test_a_lost_verdict_is_found_again_without_a_second_submission(small):
    small.allow_console_error("ERR_FAILED")
    small.page.route("**/submit", lambda route: (route.fetch(), route.abort()), times=1)
    small.write(RIGHT)
    small.click("Submit")
    expect(small.results).to_contain_text("can't be reached")
    small.write("# Typed while waiting")
    expect(small.verdict).to_have_text("Accepted", timeout=20_000)
    assert [each["code"] for each in small.api("submissions")] == [RIGHT]


def test_the_wrong_verdict_form_is_filled_in_and_fits_in_a_link(browse, serve, pack):
    learner = browse(serve(pack, repository_url="https://code.example/ml")).open("double")

    def report(code):
        learner.submit(code, "Wrong answer")
        link = learner.page.get_by_role("link", name="Report it").get_attribute("href")
        assert link.startswith("https://code.example/ml/issues/new?")
        assert len(link) <= 4000
        return {name: value for name, [value] in parse_qs(urlsplit(link).query).items()}

    assert report(WRONG + "# a&b=c") == {
        "template": "wrong-verdict.yml",
        "title": "Wrong verdict: Double a list",
        "problem": "double",
        "verdict": "wrong_answer",
        "code": WRONG + "# a&b=c",
    }
    cut = report(WRONG + f"# {'é' * 90}\n" * 9)["code"]
    assert cut.startswith(WRONG)
    assert cut.endswith("Please paste it here.")
