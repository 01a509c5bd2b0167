import pytest
from playwright.sync_api import expect

from tests.browser.profile import DESKTOP
from tests.pictures.samples import RECIPES, WRONG, wrapped, write_recipes

PHONE = {"viewport": {"width": 390, "height": 844}}
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
FULL_TREE = """def build_tree(X, y, max_depth):
    node = {"label": 0}
    for _ in range(4):
        node = {"feature": 0, "threshold": -1.25, "left": node, "right": node}
    return node
"""


@pytest.fixture
def gallery(serve, tmp_path):
    """A server on the bundled problems and the recipes."""
    return serve("builtin", write_recipes(tmp_path / "recipes"))


def paste(learner, code):
    """Without `write`'s check, since the editor holds only the lines in view."""
    learner.editor.focus()
    learner.page.keyboard.press("ControlOrMeta+a")
    learner.page.keyboard.insert_text(code)


def drawn(learner, act):
    """The Picture panel, once what `act` asked for is on it."""
    with learner.page.expect_response(lambda r: "/picture" in r.url and r.request.method == "POST"):
        act()
    expect(learner.page.locator(".gallery")).to_have_attribute("aria-busy", "false")
    return learner.page.locator("#panel-picture")


def draw(learner, name, code):
    learner.open(name)
    if learner.page.locator("#show-code").is_visible():
        learner.page.locator("#show-code").check()
    paste(learner, code)
    return drawn(learner, lambda: learner.show("Picture"))


def look_of(panel, side):
    return (
        panel.get_by_role("group", name=side).first.get_by_role("img").get_attribute("aria-label")
    )


def widen(learner):
    """From a phone, where the picture opens enlarged, to the usual pane of a desktop."""
    drawing = learner.page.locator("#panel-picture .canvas svg").first.element_handle()
    learner.click("Enlarge the picture")
    learner.page.set_viewport_size(DESKTOP)
    drawing.wait_for_element_state("hidden")
    learner.page.evaluate(TWO_FRAMES)


@pytest.mark.parametrize("kind", WRONG)
def test_every_kind_shows_a_wrong_solution_accessibly(gallery, browse, kind):
    learner = browse(gallery, color_scheme="dark", **PHONE)
    name, body = WRONG[kind]
    panel = draw(learner, name, wrapped(gallery.catalog.find(name), body))
    figure = panel.locator(f"[data-kind={kind}]").first

    def check():
        expect(figure.locator(".canvas svg")).to_have_count(2)
        expect(figure.locator(".badge")).to_have_text("Differs")
        assert look_of(figure, "Yours") != look_of(figure, "Expected")
        assert "NaN" not in figure.inner_html()
        assert panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
        assert learner.accessibility_faults("#panel-picture") == []

    check()
    learner.page.emulate_media(color_scheme="light")
    widen(learner)
    check()


def test_code_that_passes_the_examples_is_not_said_to_differ(learner, catalog):
    body = "return correct(args[0], args[1], args[2] - (len(args[0]) == 50))"
    panel = draw(learner, "build_tree", wrapped(catalog.find("build_tree"), body))
    expect(panel.locator(".badge")).to_have_text(["Another result"] * 2)
    expect(panel).to_contain_text("Passes the examples, but draws another result")
    expect(panel).not_to_contain_text("two cuts the same score")
    drawn(learner, lambda: learner.page.get_by_label("Data").select_option("rings"))
    expect(panel).to_contain_text("two cuts the same score")
    assert learner.accessibility_faults("#panel-picture") == []


def test_a_match_is_no_verdict_and_goes_with_the_code(learner, catalog):
    problem = catalog.find("viterbi")
    panel = draw(learner, "viterbi", problem.reference)
    badges = panel.locator(".badge")
    expect(badges).to_have_text(["Matches here"] * 2)
    expect(panel).to_contain_text("Only Submit gives a verdict")
    learner.page.locator("#reset").click()
    expect(badges).to_have_text(["Earlier code"] * 2)
    paste(learner, wrapped(problem, "return correct(*args)[0], 0"))
    drawn(learner, lambda: learner.click("Redraw"))
    expect(badges).to_have_text(["Differs", "Alike, but fails an example"])


def test_the_key_gives_the_problems_own_labels(learner, catalog):
    problem = catalog.find("linear_programming_classifier")
    panel = draw(learner, problem.function, problem.reference)
    entries = panel.locator(".key").first.get_by_role("listitem")
    expect(entries).to_have_text(["-1", "1"], use_inner_text=True)


def test_a_bad_seed_is_said_and_nothing_is_drawn_for_it(learner, catalog):
    panel = draw(learner, "fit_line", catalog.find("fit_line").reference)
    seed = learner.page.get_by_label("Seed", exact=True)
    for text in ("10000", "-1", "1.5", ""):
        seed.fill(text)
        learner.page.get_by_role("slider", name="Noise").press("ArrowRight")
        expect(panel).to_contain_text("Enter a whole number from 0 to 9999.")
        expect(panel.get_by_role("img")).to_have_count(0)
    drawn(learner, lambda: seed.fill("3"))
    expect(panel.get_by_role("img")).to_have_count(4)


def test_a_wide_tree_is_drawn_whole(browse, serve):
    learner = browse(serve(), color_scheme="dark", **PHONE)
    canvases = draw(learner, "build_tree", FULL_TREE).locator("[data-kind=tree] .canvas")
    overflows = "all => all.map(box => box.scrollWidth - box.clientWidth)"

    def check():
        assert canvases.evaluate_all(overflows) == [0, 0]
        assert canvases.first.get_by_text("x[0] ≤ -1.25").count() == 15

    check()
    assert learner.accessibility_faults() == []
    widen(learner)
    check()


def test_a_phone_on_its_side_shows_a_whole_plot(browse, serve, catalog):
    learner = browse(serve(), viewport={"width": 844, "height": 390})
    panel = draw(learner, "sigmoid", catalog.find("sigmoid").reference)
    plot = panel.get_by_role("img").first
    plot.scroll_into_view_if_needed()
    expect(plot).to_be_in_viewport(ratio=0.99)
    learner.click("Enlarge the picture")
    expect(learner.editor).to_be_visible()


def test_what_only_the_recipes_use_draws(gallery, browse):
    learner = browse(gallery)
    for name in ("Classifier", "anomaly_scores", "descend", "convolve", "grow"):
        code = gallery.catalog.find(name).reference.replace(*RECIPES[name][1])
        panel = draw(learner, name, code)
        expect(panel.locator(".drawing").last.locator(".canvas svg")).to_have_count(2)


def test_the_library_waits_for_the_tab_and_the_controls_redraw(browse, serve, catalog):
    learner = browse(serve(), cold=True)
    page, scripts = learner.page, []
    page.on("request", lambda request: scripts.append(request.url))
    paste(learner.open("kmeans"), catalog.find("kmeans").reference)
    assert not any("/picture-" in url for url in scripts)
    panel = drawn(learner, lambda: learner.show("Picture"))
    assert any("/picture-" in url for url in scripts)
    expect(panel.locator(".badge").first).to_have_text("Matches here")

    looks = [look_of(panel, "Yours")]
    for act in (
        lambda: learner.click("Next seed"),
        lambda: page.get_by_label("Seed", exact=True).fill("77"),
        lambda: page.get_by_role("slider", name="Centroids").press("ArrowRight"),
    ):
        looks.append(look_of(drawn(learner, act), "Yours"))
    assert len(set(looks)) == 4
    assert [look.count("Cluster") for look in looks] == [3, 3, 3, 4]

    paste(learner, wrapped(catalog.find("kmeans"), WRONG["clusters"][1]))
    expect(panel.get_by_role("button", name="Redraw")).to_contain_class("primary")
    drawn(learner, lambda: page.keyboard.press("ControlOrMeta+Enter"))
    expect(panel.locator(".badge").first).to_have_text("Differs")
    expect(panel.get_by_role("button", name="Redraw")).not_to_contain_class("primary")


def test_bad_output_gives_a_message_and_the_page_goes_on(learner, catalog):
    panel = draw(learner, "fit_linear", catalog.find("fit_linear").starter)
    yours = panel.get_by_role("group", name="Yours").first
    expect(yours).to_contain_text("Nothing to draw yet")
    for body, says in [
        ("return [float('nan')], 0", "NaN"),
        ("return [1e300], 0", "too large"),
        ("return 1, 2, 3", "not in the form"),
        ("raise ValueError('<b>bold</b>')", "<b>bold</b>"),
    ]:
        paste(learner, f"def fit_linear(X, y, lr, epochs):\n    {body}")
        drawn(learner, lambda: learner.click("Redraw"))
        expect(yours).to_contain_text(says)
        expect(panel.get_by_role("img")).to_have_count(2)
    assert learner.accessibility_faults_in_each_theme() == []
    learner.click("Line 2")
    expect(learner.editor).to_be_focused()


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("sigmoid", "0"),
        ("fit_logistic", "[0, 0], 0"),
        ("fit_line", "1e10, 0"),
        ("dense_forward", "[[0]] * len(args[0])"),
        ("build_tree", "{'label': '<i>a</i>'}"),
        ("standardize", "[[0, 0]] * 40, [[0, 0]] * 10"),
    ],
)
def test_flat_and_far_answers_still_draw(learner, catalog, name, answer):
    panel = draw(learner, name, wrapped(catalog.find(name), f"return {answer}"))
    expect(panel.get_by_role("group", name="Yours").last.locator(".canvas svg")).to_be_visible()
    assert "NaN" not in panel.inner_html()


def test_a_closed_reference_is_left_out_of_a_redraw(browse, serve, tmp_path):
    learner = browse(serve(write_recipes(tmp_path / "recipes"), hosted=True))
    panel = draw(learner, "suppress", "def suppress(*args): return [0]")
    expect(panel.get_by_role("img")).to_have_count(2)
    drawn(learner, lambda: learner.click("Next seed"))
    expect(panel.get_by_role("img")).to_have_count(1)
    expect(panel.get_by_role("group", name="Expected")).to_contain_text("The reference is closed")
    expect(panel.locator(".badge")).to_have_count(0)
    assert learner.accessibility_faults("#panel-picture") == []


def test_a_lost_server_is_said_and_drawing_resumes(learner, catalog):
    learner.allow_console_error("ERR_")
    panel = draw(learner, "sigmoid", catalog.find("sigmoid").reference)
    learner.server.stop()
    learner.click("Redraw")
    expect(panel).to_contain_text("The server can't be reached.")
    learner.server.start()
    learner.click("Try again")
    expect(panel.locator(".badge").first).to_have_text("Matches here")


def test_a_problem_without_a_picture_has_no_tab(small):
    expect(small.page.get_by_role("tab", name="Custom input")).to_be_visible()
    expect(small.page.get_by_role("tab", name="Picture")).to_have_count(0)
