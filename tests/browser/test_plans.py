"""A plan, a mock interview and practice, in one sitting."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.study.support import DIAGNOSIS, LOOPING, NO_BIAS, add_study
from tests.web.solutions import RIGHT

ZONE = "Pacific/Kiritimati"


def test_a_plan_an_interview_and_practice(browse, serve, pack):
    server = serve(add_study(pack), hosted=True)
    learner = browse(server, timezone_id=ZONE)
    page, today = learner.page, learner.page.locator("#today")
    page.goto("/")
    page.get_by_role("link", name="Or follow a plan").click()
    page.get_by_role("link", name="Warm-up").click()
    there = datetime.now(ZoneInfo(ZONE)).date()
    expect(page.get_by_label("Start on")).to_have_value(there.isoformat())
    page.get_by_label("Be ready by").fill((there + timedelta(3)).isoformat())
    learner.click("Follow this plan")
    expect(today).to_contain_text("3 days to go")
    assert learner.accessibility_faults_in_each_theme() == []

    learner.open("double").show("Reference")
    learner.click("Show me the reference")
    expect(page.locator("#panel-reference")).to_contain_text("Reference solution")
    learner.submit(RIGHT, "Accepted")
    expect(page.get_by_role("link", name="Next: Linear model predictions")).to_be_visible()

    page.goto("/interviews")
    learner.click("Start the interview")
    page.get_by_role("link", name=re.compile("^Linear model predictions")).click()
    expect(page.get_by_role("tab", name=re.compile("Hints|Lesson|Reference"))).to_have_count(0)
    learner.submit(NO_BIAS, "Wrong answer")
    expect(page.locator("body")).not_to_contain_text(DIAGNOSIS)
    learner.pause()
    learner.submit(LOOPING, "Accepted")
    expect(page.locator(".follow-up")).to_contain_text("no Python loop")
    expect(page.locator("#interview .solved")).to_have_count(1)
    assert learner.accessibility_faults_in_each_theme() == []

    ends_at = datetime.fromisoformat(learner.api("interviews/latest")["ends_at"])
    server.site.clock = lambda: ends_at - timedelta(seconds=1)
    page.reload()
    expect(page.locator("#interview")).to_contain_text("The interview has ended")
    server.site.clock = lambda: datetime.now(UTC) + timedelta(4)
    page.locator("#interview").get_by_role("link").click()
    expect(page.locator(".reviewed").first).to_contain_text(DIAGNOSIS)
    expect(page.locator(".bugs")).to_contain_text("they come in <reverse> order")

    page.goto("/")
    today.get_by_role("link", name="Practise: Double").click()
    learner.expect_code(learner.api("problems/double")["starter"])
    page.get_by_role("link", name="the problem itself").click()
    learner.expect_code(RIGHT)

    page.goto("/plans")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Dismiss Practise: Double").click()
    expect(page.locator("#practice")).to_contain_text("Nothing is waiting")
