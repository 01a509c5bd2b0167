"""After Accepted: the offer of the mark, a measurement, and the mark."""

from playwright.sync_api import expect

from judge.measure import ladder
from tests.grading.looping import make_problem, solution


def test_a_loop_is_measured_and_then_vectorised(browse, serve, tmp_path, monkeypatch):
    monkeypatch.setattr(ladder, "_MOST_ITEMS", 500)
    make_problem(tmp_path / "marked", "vectorise: [rows]")
    learner = browse(serve(tmp_path / "marked" / "pack")).open("f")
    page = learner.page
    learner.submit(solution("[sum(range(500)) for row in X]"), "Accepted")
    expect(page.locator(".measurement")).to_contain_text("no Python loop over rows")
    learner.click("Measure it")
    expect(page.locator(".findings")).to_contain_text("Line 3 is a Python loop over rows.")
    expect(page.locator(".slowest-line")).to_contain_text("sum(range(500))")
    expect(page.locator(".growth .yours circle")).to_have_count(4)
    expect(page.locator("#loop-free")).to_be_hidden()

    learner.submit(solution(), "Accepted")
    expect(page.locator("#loop-free")).to_be_visible()
