"""A term from the roster to the export, as its instructor, an assistant and a learner see it."""

import csv
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from judge.models.assignment import AssignmentSettings
from judge.store.passwords import hash_password
from tests.browser.test_people import enter
from tests.hunts.doubling import add_mistakes
from tests.labs.support import write_lab
from tests.web.campus import PASSWORD, cheapen_hashing
from tests.web.solutions import RIGHT, WRONG
from tests.web.test_commands import SHORT_ONLY, add_a_long_case, mljudge

ZONE = "America/New_York"
ROSTER = """Student;ID;SIS User ID;SIS Login ID;Section\r
    Points Possible;;;;\r
Müller, Zoë;31;007;zoe1;Lab A\r
Bell, Bob;32;008;bob1;Lab B\r
"""


@pytest.fixture
def site(serve, pack, monkeypatch):
    cheapen_hashing(monkeypatch)
    server = serve(pack, hosted=True, registration="closed")
    server.store.accounts.create("prof", hash_password(PASSWORD), is_instructor=True)
    return server


def typed_time(**later):
    return f"{datetime.now(ZoneInfo(ZONE)) + timedelta(**later):%Y-%m-%dT%H:%M}"


def follow(person, name):
    person.page.get_by_role("main").get_by_role("link", name=name).first.click()
    person.page.wait_for_load_state()


def join(person, link, name):
    person.page.goto(link)
    person.page.get_by_label("Username").fill(name)
    person.page.get_by_label("Password").fill(PASSWORD)
    person.click("Create an account and join")
    expect(person.page.get_by_role("button", name=f"Menu of {name}")).to_be_visible()


def edit_exam(prof, **times):
    prof.page.goto("/teaching/assignments/1/edit")
    for label, hours in times.items():
        prof.page.get_by_label(label, exact=True).fill(typed_time(hours=hours))
    prof.click("Save")
    prof.page.wait_for_url("/teaching/assignments/1")


def test_a_term(browse, site, pack):
    prof, tom = browse(site, timezone_id=ZONE), browse(site, timezone_id=ZONE)
    zoe = browse(site, viewport={"width": 390, "height": 800})
    zoe.allow_console_error("40[34]")
    page = prof.page

    enter(prof, "prof", to="/teaching")
    page.get_by_label("The course's title").fill("Autumn")
    prof.click("Create the course")
    follow(prof, "Import a roster")
    saved = {"name": "class.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("cp1252")}
    page.get_by_label("The file", exact=True).set_input_files(saved)
    expect(page.locator("#preview")).to_contain_text("Row 3: the name")
    page.get_by_label("Its encoding").select_option("windows-1252")
    expect(page.locator("#preview")).to_contain_text("2 new")
    assert prof.accessibility_faults() == []
    prof.click("Import")
    prof.click("Make their links")
    join(zoe, page.locator("#fresh-links li", has_text="Zoë").locator("code").inner_text(), "zoe")
    page.get_by_label("Name", exact=True).fill("Tom")
    page.get_by_label("Role").select_option("Assistant")
    assert prof.accessibility_faults() == []
    prof.click("Add the person")
    prof.click("Make a link")
    join(tom, page.locator("#fresh-links code").inner_text(), "tom")

    page.goto("/teaching/new")
    page.get_by_label("Title").fill("Exam")
    page.get_by_label("Opens").fill(typed_time(hours=2))
    page.get_by_label("Attempts per problem").fill("1")
    page.get_by_label("Late work").select_option("Counts for 2 days")
    page.get_by_label("Penalty").fill("20")
    page.get_by_label("1. Double").check()
    page.get_by_label("Points: 1. Double").fill("30")
    page.get_by_label("Partial credit: 1. Double").check()
    prof.click("Create the assignment")
    page.wait_for_url("/teaching/assignments/1")
    assert zoe.page.goto("/problems/double").status == 404

    edit_exam(prof, Opens=-9)
    zoe.open("double").page.get_by_role("radio", name="Code").check()
    zoe.submit(WRONG, "Wrong answer")
    expect(zoe.page.locator(".assigned")).to_contain_text("Attempts left: 0")

    edit_exam(prof, Due=-6)
    follow(tom, "Autumn")
    follow(tom, "Exam")
    expect(tom.page.get_by_role("link", name="Edit")).to_have_count(0)
    follow(tom, "Müller, Zoë")
    follow(tom, "Grant an extension")
    tom.page.get_by_label("New due time").fill(typed_time(hours=-3))
    tom.page.get_by_label("Extra attempts").fill("1")
    tom.click("Grant it")
    expect(tom.page.locator("#granted")).to_contain_text("1 more attempt")
    assert tom.accessibility_faults() == []

    zoe.submit(SHORT_ONLY, "Accepted")
    expect(zoe.results).to_contain_text("1 day late, which takes off 20%")
    expect(zoe.page.locator(".assigned")).to_contain_text("Points: 24 of 30")
    add_a_long_case(pack)
    assert "Would change: 2" in mljudge("rejudge", "--pack", pack, "--yes", "--by", "prof")
    zoe.page.goto("/assignments")
    follow(zoe, "How this mark came about")
    expect(zoe.page.locator(".mark-reasons")).to_contain_text("5 of 6 cases")
    expect(zoe.page.locator(".changes li").first).to_contain_text("A rejudge · prof")
    assert zoe.accessibility_faults() == []

    page.reload()
    follow(prof, "Bell, Bob")
    page.get_by_text("Give a manual mark").click()
    page.get_by_label("Points").fill("27.5")
    page.get_by_label("Comment").fill("Sat it on paper.")
    prof.click("Set the mark")
    expect(page.locator(".mark-reasons")).to_contain_text("Sat it on paper.")
    follow(prof, "Autumn")
    follow(prof, "Gradebook")
    assert prof.accessibility_faults() == []
    with page.expect_download() as download:
        page.get_by_role("link", name="For Canvas").click()
    with Path(download.value.path()).open(encoding="utf-8-sig", newline="") as file:
        assert [(row[0], *row[5:]) for row in csv.reader(file)][2:] == [
            ("Bell, Bob", "27.5", ""),
            ("Müller, Zoë", "20", "Exam: 1 day late, 5 points taken off."),
        ]


def test_an_instructor_sets_a_hunt_and_a_lab(browse, serve, pack, monkeypatch):
    cheapen_hashing(monkeypatch)
    write_lab(add_mistakes(pack, open_references=False))
    site = serve(pack, hosted=True)
    for name in ("prof", "ann"):
        site.store.accounts.create(name, hash_password(PASSWORD), is_instructor=name == "prof")
    prof, ann = browse(site), browse(site)
    enter(prof, "prof", to="/teaching/new")
    prof.page.get_by_label("Title").fill("Week")
    for title in ("9. Beans", "1. Double a list"):
        prof.page.get_by_label(title, exact=True).check()
    prof.page.get_by_label("Task: 1.").select_option("Find 2 bugs")
    prof.page.get_by_label("Score for full points").select_option("Full at 1 (strong)")
    prof.click("Create the assignment")
    follow(prof, "Edit")
    expect(prof.page.get_by_label("Score for full points")).to_have_value("1")
    prof.click("Save")
    prof.page.wait_for_url("/teaching/assignments/1")
    week = site.store.assignments.get(1)
    assert week.problems == ["pack:beans", "pack:double"]
    assert (week.partial_credit, week.scales["pack:beans"]) == (["pack:beans"], (0.5, 1))

    enter(ann, "ann", to="/assignments")
    follow(ann, "Find 2 bugs: Double a list")
    expect(ann.editor).to_contain_text("reversed")
    ann.submit(RIGHT, "Accepted")
    expect(ann.page.locator(".assigned")).to_contain_text("Points: 10 of 10")


def test_the_clocks_changing_moves_no_deadline(browse, site):
    # The second 01:30 of the night on which New York's clocks go back.
    opens_at, due_at = map(datetime.fromisoformat, ("2030-01-01T00:00:07Z", "2030-11-03T06:30:00Z"))
    site.store.assignments.create(AssignmentSettings("Week", ["pack:double"], opens_at, due_at))
    prof = browse(site, timezone_id=ZONE)
    enter(prof, "prof", to="/teaching/assignments/1/edit")

    def save():
        prof.click("Save")
        prof.page.wait_for_url("/teaching/assignments/1")
        stored = site.store.assignments.get(1)
        prof.page.goto("/teaching/assignments/1/edit")
        return stored.opens_at, stored.due_at

    assert save() == (opens_at, due_at)
    due = prof.page.get_by_label("Due", exact=True)
    due.fill("2030-03-10T02:30")
    assert "skip that time" in due.evaluate("field => field.validationMessage")
    due.fill("2030-07-01T23:59")
    expect(prof.page.locator("#due_at-note")).to_have_text(f"{ZONE} (GMT-04:00)")
    assert save()[1].isoformat() == "2030-07-02T03:59:00+00:00"
