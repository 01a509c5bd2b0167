import json
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.conftest import IN_EACH_BROWSER
from tests.web.solutions import ENDLESS, RIGHT, SAMPLE_DEVIATION, WRONG, edit


@IN_EACH_BROWSER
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
    page.wait_for_load_state()
    page.goto("/")
    expect(page.locator(".path .solved")).to_contain_text(["Double a list"])


def test_a_random_answer_is_shown_as_one_of_many(learner):
    page = learner.open("stratified-split").page
    expect(page.locator(".example .expected .label").first).to_have_text("One right answer")
    learner.submit("def stratified_splits(y, size, n): return [y == 0] * n", "Wrong answer")
    shown = learner.results.locator("details[open] .expected .label")
    expect(shown.first).to_have_text("One right answer")


@IN_EACH_BROWSER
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
    small.submit("import sklearn\nsklearn.svm\n" + RIGHT, "Rule violation")
    expect(marked).to_have_text("sklearn.svm")


@IN_EACH_BROWSER
def test_a_short_wrong_answer_stays_on_one_line(small):
    small.click("Run")
    answer = small.results.locator("details[open] .got mark")
    expect(answer).to_have_text("None")
    assert answer.evaluate("mark => mark.getClientRects().length") == 1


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

    panel.get_by_label("values").fill("np.arange(2) + 3")
    small.click("Run this input")
    expect(panel.locator(".value")).to_have_text(["34", "68", "68"])
    small.click("Keep these values")
    expect(panel.get_by_label("values")).to_have_value("[3, 4]")
    expect(panel.locator(".value")).to_have_text(["68", "68"])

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


@IN_EACH_BROWSER
def test_a_slow_verdict_is_waited_for(browse, serve, pack):
    learner = browse(serve(pack, wait_seconds=0.01)).open("column-sums")
    learner.submit(ENDLESS, "Time limit")


@IN_EACH_BROWSER
def test_a_lost_verdict_is_found_again_without_a_second_submission(small):
    small.lose_next_answer("/submit")
    small.write(RIGHT)
    small.click("Submit")
    expect(small.results).to_contain_text("can't be reached")
    small.write("# Typed while waiting")
    expect(small.verdict).to_have_text("Accepted", timeout=20_000)
    expect(small.results.get_by_text("for other code")).to_be_visible()
    assert [each["code"] for each in small.api("submissions")] == [RIGHT]


@IN_EACH_BROWSER
def test_a_result_says_when_it_is_for_other_code(small):
    note = small.results.get_by_text("for other code")
    small.submit(WRONG, "Wrong answer")
    expect(note).to_be_hidden()
    small.write(RIGHT)
    note.click()
    expect(small.results.locator(".judged-code pre")).to_have_text(WRONG)
    small.write(WRONG)
    expect(note).to_be_hidden()


@IN_EACH_BROWSER
def test_one_gesture_is_one_submit(small):
    page = small.page
    small.write(WRONG)

    def submit_at(milliseconds, event="new MouseEvent('click')"):
        """The time is the event's own, so that a busy machine can't stretch a gesture."""
        timed = f"Object.defineProperty({event}, 'timeStamp', {{ value: {milliseconds} }})"
        page.locator("#submit").evaluate(f"button => button.dispatchEvent({timed})")
        expect(small.verdict).to_be_visible()
        return len(small.api("submissions"))

    keys = "{ key: 'Enter', ctrlKey: true, shiftKey: true }"
    assert [submit_at(time) for time in (0, 300, 600, 900)] == [1, 1, 1, 1]
    assert submit_at(2000, "new MouseEvent('click', { detail: 2 })") == 1
    assert submit_at(4000) == 2
    assert submit_at(6000, f"new KeyboardEvent('keydown', {keys})") == 3
    assert submit_at(6300, f"new KeyboardEvent('keydown', {keys})") == 3
    assert submit_at(8000, f"new KeyboardEvent('keydown', {{ ...{keys}, repeat: true }})") == 3
    small.write(RIGHT)
    assert submit_at(6400) == 4

    small.write(WRONG)
    page.locator("#submit").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
        expect(small.verdict).to_be_visible()
        small.pause()
    assert len(small.api("submissions")) == 5


def test_run_takes_the_custom_input_which_a_reload_keeps(small):
    small.write(RIGHT)
    small.show("Custom input").get_by_label("values").fill("[21]")
    panel = small.open("double").show("Custom input")
    small.click("Run")
    expect(panel.locator(".value")).to_have_text(["42", "42"])
    small.write(WRONG)
    expect(panel.get_by_text("for other code")).to_be_visible()


def test_an_input_is_shown_exactly(newcomer, pack):
    path = pack / "001-double/tests.json"
    tests = json.loads(path.read_text())
    inputs = [[999000.01, 999000.04], [2**60 + 1]]
    for example, values in zip(tests["examples"], inputs, strict=True):
        example.update(args=[values], expected=[2 * value for value in values])
    path.write_text(json.dumps(tests))
    shown = newcomer.open("double").page.locator(".example .argument .value")
    expect(shown).to_have_text(["999000.01999000.04", "[1152921504606846977]"])


def test_a_tuple_of_two_vectors_is_not_a_matrix_and_zero_has_no_sign(learner):
    learner.open("uncertainty-sampling")
    parts = learner.page.locator(".example .expected .tuple").first
    expect(parts.locator("dt")).to_have_text(["uncertainties", "chosen"])
    expect(parts.locator("dd > .vector")).to_have_count(2)
    function = learner.api("problems/uncertainty-sampling")["function"]
    learner.write(f"def {function}(*_): return -0.0")
    learner.click("Run")
    expect(learner.results.locator("details[open] .got .value")).to_have_text("0.0")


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
