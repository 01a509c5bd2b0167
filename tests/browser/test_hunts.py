"""A bug hunt, from a problem's page to its explanation, and then by its link."""

from playwright.sync_api import expect

from tests.hunts.doubling import add_mistakes, mended, without_tripling


def test_a_hunt_is_started_counted_explained_and_shared(browse, serve, pack):
    server = serve(add_mistakes(pack), hosted=True)
    learner = browse(server).open("double").want_explanations()
    page, report = learner.page, learner.page.locator(".hunt-report")
    learner.allow_console_error("400")
    learner.click("3 bugs")
    expect(page.locator("#hunt-refusal")).to_contain_text("Ask for up to 2")
    learner.click("2 bugs")
    expect(page.locator("#hunt-brief")).to_contain_text("The code has 2 bugs.")
    link = page.url
    code = learner.api(f"problems/{link.rpartition('/')[2]}")["starter"]
    learner.expect_code(code)

    learner.submit(without_tripling(code), "Wrong answer")
    expect(report).to_contain_text("1 of the 2 bugs remains.")
    expect(page.locator(".explanation")).to_have_count(0)
    learner.click("Open a hint")
    learner.click("Show hint 1 of 4")
    expect(page.locator("#hints code")).to_contain_text("reversed(values)")

    learner.pause()
    learner.submit(mended(code), "Accepted")
    expect(page.locator(".bugs")).to_contain_text("they come in <reverse> order")
    expect(page.locator(".bugs del mark").first).not_to_be_empty()
    assert learner.accessibility_faults_in_each_theme() == []
    page.goto("/progress")
    expect(page.locator("#hunts li")).to_contain_text("Solved")
    expect(page.locator("#solved")).to_contain_text("0 of 2")

    friend = browse(server)
    friend.page.goto(link)
    friend.click("Start the hunt")
    friend.expect_code(code)
