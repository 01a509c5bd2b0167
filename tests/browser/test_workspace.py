import pytest
from playwright.sync_api import expect

from tests.web.solutions import RIGHT, SAMPLE_DEVIATION

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
ASSETS = """performance.getEntriesByType("resource")
    .filter(({ name }) => /[.](js|css)$/.test(name)).map((entry) => entry.toJSON())"""


def test_panes_resize_by_pointer_and_by_key_and_stay_so(small):
    page = small.page
    divider = page.get_by_role("separator", name="Width of the statement")
    divider.hover()
    page.mouse.down()
    page.mouse.move(440, 450)
    page.mouse.up()
    height = page.locator("#editor").bounding_box()["height"]
    page.get_by_role("separator", name="Height of the editor").press("ArrowDown")

    small.open("double")
    assert page.locator(".reading").bounding_box()["width"] == pytest.approx(430, abs=10)
    assert page.locator("#editor").bounding_box()["height"] > height + 10


def test_the_theme_follows_the_system_until_it_is_chosen(small):
    def is_dark():
        colour = small.page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour.removeprefix("rgb(").split(",")[0]) < 128

    assert not is_dark()
    small.page.emulate_media(color_scheme="dark")
    assert is_dark()
    small.click("Switch between light and dark")
    assert not is_dark()
    small.page.goto("/progress")
    assert not is_dark()


def test_vim_keys_load_only_on_request_and_are_remembered(small):
    assert not any("/vim-" in asset["name"] for asset in small.page.evaluate(ASSETS))
    small.write("first\nsecond")
    small.click("Vim")
    expect(small.page.locator("#vim")).to_have_attribute("aria-pressed", "true")

    small.open("double")
    expect(small.page.locator(".cm-vim-panel")).to_contain_text("NORMAL")
    small.editor.press_sequentially("dd")
    small.expect_code("second")


def test_completion_offers_local_and_numpy_names_but_no_banned_one(newcomer):
    options = newcomer.page.get_by_role("option").locator(".cm-completionLabel")
    newcomer.open("column-sums").write("learning_rate = 1\n")
    newcomer.page.keyboard.type("learn")
    expect(options).to_have_text(["learning_rate"])
    newcomer.page.keyboard.press("Enter")
    newcomer.page.keyboard.type("learn")
    expect(options).to_have_text(["learning_rate"])
    newcomer.page.keyboard.press("Tab")
    newcomer.expect_code("learning_rate = 1\nlearn\nlearning_rate")

    newcomer.write("import numpy as np\n")
    newcomer.page.keyboard.type("np.")
    expect(options.first).to_have_text("abs")
    newcomer.page.keyboard.type("e")
    expect(options).to_have_text(["exp", "expm1", "eye"])


def test_enter_leaves_a_block_that_has_ended(small):
    head = "def f():\n    for x in y:\n        "
    indents = {"return x": 4, "return": 4, "pass": 4, "break": 4, "continue  # Next.": 4}
    indents |= {"raise E(\n            1)": 4, "passed = 1": 8, "if x: return": 8}
    indents |= {"return (1 +": 16, "'''\n        return": 8}
    for statement, indent in indents.items():
        small.write(head + statement)
        small.page.keyboard.press("Enter")
        assert small.editor.locator(".cm-line").last.text_content() == " " * indent, statement


def test_the_keyboard_reaches_everything(small):
    page, press = small.page, small.page.keyboard.press
    for key in ("Tab", "Enter", "Tab"):
        press(key)
    expect(small.editor).to_be_focused()

    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text("x")
    press("Tab")
    assert small.editor.text_content() == "    x"
    press("Escape")
    press("Tab")
    expect(page.get_by_role("separator", name="Height of the editor")).to_be_focused()

    for key in ("Alt+Shift+P", "ArrowRight", "Tab", "Tab", "Enter"):
        press(key)
    expect(page.locator(".hint")).to_be_focused()
    press("Alt+Shift+R")
    press("ArrowRight")
    expect(page.get_by_role("tabpanel", name="Custom input")).to_be_visible()
    press("Alt+Shift+E")
    expect(small.editor).to_be_focused()


def test_a_phone_shows_one_side_at_a_time_and_never_scrolls_sideways(browse, serve, pack):
    phone = browse(serve(pack), **PHONE).open("double")
    page = phone.page
    expect(phone.editor).to_be_hidden()
    page.get_by_role("radio", name="Code").tap()
    expect(page.locator("h1")).to_be_hidden()
    phone.submit(RIGHT, "Accepted")
    expect(phone.verdict).to_be_in_viewport()
    phone.click("See the reference")
    expect(page.get_by_text("Reference solution")).to_be_in_viewport()

    bundled = browse(serve(), **PHONE).page
    for path, ready in [
        ("/", ".track-cards"),
        ("/?page=1", ".path"),
        ("/progress", ".calendar"),
        ("/problems/27", ".example"),
    ]:
        bundled.goto(path)
        bundled.wait_for_selector(ready)
        overflow = "nodes => nodes.filter(node => node.scrollWidth > 390).length"
        assert bundled.locator("html, .panel").evaluate_all(overflow) == 0


@pytest.mark.parametrize("hosted", [False, True])
def test_the_narrowest_phone_has_room_for_a_problem(browse, serve, hosted):
    narrow = PHONE | {"viewport": {"width": 320, "height": 568}}
    learner = browse(serve(hosted=hosted), **narrow).open("27")
    learner.allow_console_error("net::ERR_FAILED")
    page = learner.page
    overflow = "nodes => nodes.filter(node => node.scrollWidth > node.clientWidth).length"
    for side in ("Read", "Code"):
        page.get_by_role("radio", name=side).check()
        assert page.locator("html, .masthead, .toolbar, .panel").evaluate_all(overflow) == 0
    page.route("**/draft", lambda route: route.abort())
    learner.write("# unsent")
    learner.expect_status("Saved in this browser only")
    assert page.locator("#save-status span").evaluate("s => s.scrollHeight <= s.clientHeight + 1")
    page.get_by_role("radio", name="Read").check()
    assert page.locator(".tabs, .masthead").evaluate_all(overflow) == 0
    page.goto("/")
    assert page.locator("html, .masthead").evaluate_all(overflow) == 0


def test_a_problem_page_needs_at_most_400_kb_and_then_nothing(browse, serve):
    learner = browse(serve(), cold=True)
    assets = learner.open("softmax").page.evaluate(ASSETS)
    assert 100_000 < sum(asset["encodedBodySize"] for asset in assets) <= 400_000
    assert {asset["transferSize"] for asset in learner.open("1").page.evaluate(ASSETS)} == {0}


def test_no_page_has_a_serious_accessibility_fault(learner, catalog):
    page, faults = learner.page, []

    def check(ready):
        expect(page.locator(ready).first).to_be_visible()
        faults.extend(learner.accessibility_faults_in_each_theme())

    page.request.post("/api/problems/2/submit", data={"code": catalog.find("2").reference})
    learner.open("standardize").submit(SAMPLE_DEVIATION, "Wrong answer")
    check(".diagnosis")
    learner.submit("def standardize(train, test):\n    return 'a' + 1  # no", "Runtime error")
    learner.show("History").get_by_text("Wrong answer").click()
    check(".cm-changedLine")
    learner.show("Hints").get_by_role("button").first.click()
    learner.show("Custom input")
    learner.click("Run this input")
    check("#custom-result .traceback")
    learner.show("Lesson")
    learner.click("Reset to the starter code")
    check(".toast")
    learner.show("Reference").get_by_role("button").click()
    learner.submit(catalog.find("standardize").reference, "Accepted")
    check("pre.code")
    learner.click("Keyboard shortcuts")
    check("dialog[open]")

    learner.allow_console_error("status of 404")
    for path, ready in [
        ("/", ".track-cards"),
        ("/?page=1", ".path"),
        ("/progress", ".calendar"),
        ("/nothing", ".error-page"),
    ]:
        page.goto(path)
        check(ready)
    assert faults == []
