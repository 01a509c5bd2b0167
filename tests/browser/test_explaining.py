"""The explanation that follows a wrong verdict."""

from playwright.sync_api import expect

from judge.models.explanation import Edit, Explanation
from tests.web.solutions import WRONG

WORKED = """def double(values):
    twice = [2 * value for value in values]
    return twice
"""
FIRST_ONLY = """def double(values):  # <b>mine</b>
    answer = []
    for value in values:
        answer.append(2 * values[0])
    return answer"""


def test_a_wrong_run_is_explained_by_itself_and_can_be_stepped_through(browse, serve, pack):
    (pack / "001-double/solution.py").write_text(WORKED)
    learner = browse(serve(pack)).open("double").want_explanations()
    page = learner.page
    learner.write(FIRST_ONLY)
    learner.click("Run")
    learner.click("Trace the values")

    trace = page.get_by_role("dialog", name="Your code, line by line")
    rows = trace.locator(".listing > li")
    expect(rows.locator(".source")).to_have_text(FIRST_ONLY.split("\n"))
    expect(trace.locator(".first-missed var")).to_have_text("twice =")
    page.keyboard.press("Home")
    expect(rows.nth(2)).to_contain_text("Pass 1 of")
    expect(rows.nth(3).locator(".form")).to_contain_text("(1,)")
    learner.click("Next pass, line 3")
    expect(rows.nth(3).locator(".form")).to_contain_text("(2,)")
    page.keyboard.press("ArrowRight")
    expect(rows.nth(3)).to_have_attribute("aria-current", "step")
    assert learner.accessibility_faults() == []


def test_one_lead_comes_first_and_a_search_can_be_stopped_refused_and_retried(browse, serve, pack):
    learner = browse(serve(pack)).open("double").want_explanations()
    learner.allow_console_error("status of 503")
    page, asked = learner.page, []
    page.route("**/explain", lambda route: asked.append(route))
    box, examples = page.locator(".explanation"), page.locator(".result .examples")

    def answer_after(name, **reply):
        with page.expect_request("**/explain"):
            learner.click(name)
        expect(box.locator(".spinner")).to_be_visible()
        top = examples.bounding_box()["y"]
        asked.pop().fulfill(**reply)
        expect(box.locator(".spinner")).to_have_count(0)
        assert examples.bounding_box()["y"] == top

    with page.expect_request("**/explain"):
        learner.submit(WRONG, "Wrong answer")
    with page.expect_event("requestfailed"):
        learner.write(WRONG + "#")
    asked.pop().abort()
    learner.write(WRONG)
    answer_after("Try again", status=503, json={"error": "Too busy."})
    expect(box).to_contain_text("Too busy.")

    learner.show("History").get_by_text("Wrong answer").click()
    learner.click("See the result")
    found = Explanation(
        diagnoses=["Look at <i> on line 2.", "Another lead."],
        lines=[2],
        edits=[Edit(line=2, before=["    a + 2"], after=["    a * 2"])],
        message="Wrong.",
    )
    answer_after("Explain this result", json=found.model_dump())
    expect(box.locator(".lead")).to_have_text(found.diagnoses[0])
    expect(page.locator(".cm-suspect-line")).to_have_text(WRONG.split("\n")[1])
    expect(box.locator("li:visible")).to_have_count(0)
    learner.click("Show the change")
    learner.click("1 more lead")
    expect(box.locator("mark")).to_have_text(["+", "*"])
    expect(box.get_by_text("Another lead.")).to_be_visible()

    learner.click("line 2")
    page.keyboard.type("#")
    expect(learner.editor.locator(".cm-line").nth(1)).to_contain_text("#    ")
    expect(page.locator(".cm-suspect-line")).to_have_count(0)
