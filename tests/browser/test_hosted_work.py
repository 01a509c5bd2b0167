"""What the problem page says of assignments, verdicts that changed, and a guest's drafts."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from judge.cli.app import app
from judge.models.assignment import AssignmentSettings
from judge.store.passwords import hash_password
from judge.store.quotas import MB, adjust
from tests.browser.conftest import IN_EACH_BROWSER
from tests.browser.test_people import enter
from tests.web.campus import PASSWORD, cheapen_hashing
from tests.web.solutions import RIGHT, WRONG, edit

DRAFT = "problems/double/draft"


@pytest.fixture
def site(serve, pack, monkeypatch, published):
    cheapen_hashing(monkeypatch)
    server = serve(pack, hosted=True)
    server.bob = server.store.accounts.create("bob", hash_password(PASSWORD)).id
    server.problem = server.catalog.find("double").key
    return server


def sign_in(person, *, with_guest_work=False):
    page = person.page
    page.get_by_role("link", name="Sign in").last.click()
    page.get_by_label("Username").fill("bob")
    page.get_by_label("Password").fill(PASSWORD)
    if with_guest_work:
        page.locator("[name=keep_guest_work]").check()
    person.click("Sign in")
    expect(page.locator("#save-status")).not_to_be_empty()
    return person


def terms(site, hours_left):
    now = datetime.now(UTC)
    times = {"opens_at": now - timedelta(days=1), "due_at": now + timedelta(hours=hours_left)}
    return AssignmentSettings(title="Week 1", problems=[site.problem], max_attempts=2, **times)


def test_a_page_left_open_says_whether_a_submit_counted(browse, site):
    assignment = site.store.assignments.create(terms(site, hours_left=1))
    bob = browse(site).open("double")
    bob.allow_console_error("status of 403")
    callout = bob.page.locator(".assigned")
    expect(callout).to_contain_text("allows 2 attempts")

    sign_in(bob).submit(WRONG, "Wrong answer")
    expect(bob.results).to_contain_text("It counts for")
    expect(callout).to_contain_text("Attempts left: 1")
    bob.page.request.post("/api/problems/double/submit", data={"code": WRONG})
    bob.submit_again()
    expect(bob.results).to_contain_text("used all of your attempts")
    expect(bob.results.get_by_role("button")).to_have_count(0)
    expect(callout).to_contain_text("Attempts left: 0")

    site.store.assignments.change(assignment, terms(site, hours_left=0), "prof")
    bob.submit(RIGHT, "Accepted")
    expect(bob.results).to_contain_text("after the due time")
    expect(callout).to_have_text("Week 1 has closed. Submits no longer count for it.")


def test_the_callout_closes_by_itself_at_the_due_time(browse, site):
    assignment = site.store.assignments.create(terms(site, hours_left=1))
    guest = browse(site)
    guest.page.clock.install()
    guest.open("double")
    site.store.assignments.change(assignment, terms(site, hours_left=0), "prof")
    guest.page.clock.fast_forward("01:00:01")
    expect(guest.page.locator(".assigned")).to_contain_text("has closed")


def test_a_changed_verdict_is_announced_with_its_failing_case(browse, site, pack):
    bob = browse(site)
    enter(bob, "bob")
    bob.submit(RIGHT, "Accepted")
    edit(pack / "001-double/tests.json", "[2, 4]", "[2, 5]")
    assert CliRunner().invoke(app, ["rejudge", "--pack", str(pack), "--yes"]).exit_code == 0

    notice = bob.open("double").page.locator("#rejudged")
    expect(notice).to_contain_text("from “Accepted” to “Wrong answer”")
    bob.click("See the new result")
    expect(bob.results.locator("details[open] .expected mark")).to_have_text("5")
    assert bob.accessibility_faults() == []

    bob.open("double").show("History").get_by_text("Judged again").click()
    bob.click("See the result")
    expect(bob.results.locator("details[open] .got mark")).to_have_text("4")
    bob.click("Submit")
    expect(notice).to_be_empty()


@IN_EACH_BROWSER
def test_a_guests_drafts_never_replace_the_accounts(browse, site):
    site.store.drafts.save(site.bob, site.problem, "# the account's", base_revision=0)
    person = browse(site).open("double")
    page = person.page
    person.write("# a guest's")
    person.expect_status("Saved")

    sign_in(person, with_guest_work=True)
    person.expect_code("# the account's")

    person.click("Compare")
    expect(page.locator("#comparison .cm-changedLine")).to_have_text("# a guest's")
    person.click("Close")
    person.click("Use it")
    expect(page.locator("#set-aside")).to_be_empty()
    assert person.api(DRAFT) == {"code": "# a guest's", "revision": 2, "set_aside": []}


def test_an_imported_draft_can_be_discarded(small):
    small.write("# imported")
    small.expect_status("Saved")
    archive = small.api("export")
    small.write("# mine")
    small.expect_status("Saved")
    small.page.request.post("/api/import", data=archive)

    small.open("double").page.once("dialog", lambda question: question.accept())
    small.click("Discard it")
    expect(small.page.locator("#set-aside")).to_be_empty()
    assert small.api(DRAFT) == {"code": "# mine", "revision": 2, "set_aside": []}


def test_a_full_quota_is_said_and_not_tried_again(browse, site):
    with site.store.database.write(site.bob) as connection:
        adjust(connection, site.bob, 1000 * MB)
    bob = browse(site)
    bob.allow_console_error("status of 507")
    bob.page.clock.install()
    enter(bob, "bob")
    sent = []
    bob.page.on("request", lambda request: request.post_data and sent.append(request.method))

    bob.write(RIGHT)
    expect(bob.page.locator("#save-refused")).to_contain_text("This was not stored")
    bob.click("Submit")
    expect(bob.results).to_contain_text("This was not stored")
    expect(bob.results.get_by_role("button")).to_have_count(0)
    bob.page.clock.fast_forward("01:00")
    expect(bob.show("History")).to_contain_text("No submissions yet")
    assert sent == ["PUT", "POST"]
