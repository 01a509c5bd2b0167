"""A lab, from its baseline to a pass."""

from playwright.sync_api import expect

from tests.labs.support import model, write_lab


def test_a_lab_is_downloaded_scored_drawn_and_passed(browse, serve, tmp_path):
    write_lab(tmp_path / "labs")
    learner = browse(serve(tmp_path / "labs")).open("beans")
    page, results = learner.page, learner.results
    expect(page.get_by_role("tab", name="Custom input")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the training rows").click()
    assert len(download.value.path().read_text().split()) == 21

    learner.click("Submit")
    expect(learner.verdict).to_have_text("Short of the pass bar")
    expect(results.locator(".bars .reached")).to_have_text(["Baseline0.5reached"])
    expect(results.locator(".counts tbody td")).to_have_text(["6", "·", "6", "·"])
    expect(page.locator("#best-score")).to_have_text("Your best: 0.5")

    learner.write(model(fit="print('fitted'); self.losses = [3, 2, 1]"))
    learner.click("Run")
    expect(learner.verdict).to_have_text("Validation passed")
    expect(results.locator(".chart svg")).to_contain_text("Training loss")
    expect(results.locator(".printed")).to_have_text("fitted")
    learner.click("Submit for the held-out rows")
    expect(learner.verdict).to_have_text("Accepted")
    expect(results.locator(".scores dd")).to_have_text(["1"] * 4)
    assert learner.accessibility_faults("#panel-results") == []

    learner.open("beans")
    expect(page.locator("#best-score")).to_have_text("Your best: 1")
    expect(learner.show("History").locator("summary")).to_contain_text(["1 ·", "0.5 ·"])
