import pytest
from playwright.sync_api import expect

from judge.store.passwords import hash_password
from tests.web.campus import PASSWORD, cheapen_hashing
from tests.web.solutions import RIGHT, WRONG


@pytest.fixture
def site(serve, pack, monkeypatch):
    cheapen_hashing(monkeypatch)
    server = serve(pack, hosted=True)
    for name in ("bob", "prof"):
        server.store.accounts.create(name, hash_password(PASSWORD), is_instructor=name == "prof")
    return server


def enter(person, name, door="/sign-in", button="Sign in", *, to="/problems/double"):
    page = person.page
    page.goto(f"{door}?next={to}")
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    person.click(button)
    page.wait_for_url(to)


def stored_in(page):
    return page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_a_guest_signs_up_and_the_next_person_finds_none_of_it(browse, site):
    person = browse(site).open("double")
    person.allow_console_error("net::ERR_FAILED")
    page = person.page
    person.submit(RIGHT, "Accepted")
    person.expect_status("Saved")
    page.context.route("**/draft", lambda route: route.abort())
    person.write("# unsent secret")
    person.expect_status("Saved in this browser only")

    enter(person, "ann", "/sign-up", "Create the account", to="/progress")
    left_open = person.new_tab().open("double")
    left_open.expect_code("# unsent secret")
    expect(left_open.page.locator("#solved")).to_be_visible()

    page.once("dialog", lambda question: question.accept())
    person.click("Menu of ann")
    person.click("Sign out")
    page.wait_for_url("/sign-in")
    expect(left_open.page.locator("#solved")).to_be_hidden()
    expect(left_open.editor).to_contain_text("def double")
    assert "secret" not in stored_in(page)
    assert person.accessibility_faults() == []

    page.context.unroute("**/draft")
    enter(person, "bob")
    expect(person.editor).to_contain_text("def double")
    assert "secret" not in stored_in(page) + page.content()
    assert person.api("submissions") == []


def test_unsent_code_outlasts_a_session_that_ends(browse, site):
    bob = browse(site, color_scheme="dark")
    bob.allow_console_error("401")
    enter(bob, "bob")
    end_session(site, "bob")
    bob.write("# unsent")
    bob.expect_status("Saved in this browser only")
    expect(bob.open("double").editor).to_contain_text("def double")

    enter(bob, "bob")
    bob.expect_code("# unsent")
    bob.expect_status("Saved")

    bob.page.goto("/account")
    bob.page.get_by_label("What is it for?").fill("Laptop")
    bob.click("Make a token")
    token = bob.page.locator(".secret code").inner_text()
    assert site.store.credentials.login("token", token).account.name == "bob"
    expect(bob.page.locator("#tokens")).to_contain_text("Laptop")
    assert bob.accessibility_faults() == []
    bob.click("Revoke Laptop")
    expect(bob.page.locator("#tokens")).to_be_empty()


def end_session(site, name):
    owner = site.store.accounts.named(name).id
    (session,) = site.store.credentials.of(owner, "session")
    site.store.credentials.revoke(owner, "session", session.id)


def test_an_ended_session_offers_the_way_back_in(browse, site):
    bob = browse(site)
    bob.allow_console_error("401")
    enter(bob, "bob")
    end_session(site, "bob")
    bob.write(RIGHT)
    notices = bob.page.get_by_text("Your session has ended").locator("visible=true")
    expect(notices).to_have_count(1)
    expect(bob.page.locator("header").get_by_role("link", name="Sign in")).to_be_visible()
    expect(bob.page.locator("#save-refused").get_by_role("link", name="Sign in")).to_be_visible()
    bob.click("Submit")
    expect(bob.results).to_contain_text("Your session has ended.")
    expect(bob.results).not_to_contain_text("Bearer")
    assert notices.count() == 1
    assert bob.accessibility_faults() == []
    bob.results.get_by_role("link", name="Sign in").click()
    bob.page.get_by_label("Username").fill("bob")
    bob.page.get_by_label("Password").fill(PASSWORD)
    bob.click("Sign in")
    bob.expect_code(RIGHT)


def test_a_guests_code_that_is_left_out_waits_for_its_writer_alone(browse, site):
    person = browse(site).open("double")
    person.allow_console_error("net::ERR_FAILED")
    page = person.page
    page.context.route("**/draft", lambda route: route.abort())
    for library in ("numpy", "torch"):
        expect(person.open(f"double?library={library}").editor).to_contain_text("def double")
        person.write(f"# secret in {library}")
        person.expect_status("Saved in this browser only")
    enter(person, "bob", to="/progress")
    page.context.unroute("**/draft")
    end_session(site, "bob")
    expect(person.open("double").editor).to_contain_text("def double")
    assert "secret" not in stored_in(page) + page.content()

    enter(person, "bob", to="/account")
    assert person.accessibility_faults() == []
    person.click("Add")
    expect(page.locator("#guest-work")).to_be_hidden()
    for library in ("torch", "numpy"):
        person.open(f"double?library={library}").expect_code(f"# secret in {library}")


def test_an_old_tab_does_not_undo_leaving_the_leaderboard(browse, site):
    site.store.accounts.set_profile(site.store.accounts.named("bob").id, on_leaderboard=True)
    new = browse(site)
    enter(new, "bob", to="/account")
    old = new.new_tab()
    old.page.goto("/account")
    new.page.get_by_label("List me").uncheck()
    new.click("Save")
    expect(new.page.locator("#toasts")).to_have_text("Saved.")
    old.page.get_by_label("Full name").fill("Bob B")
    old.click("Save")
    expect(old.page.get_by_label("List me")).not_to_be_checked()
    expect(old.page.get_by_label("Full name")).to_have_value("Bob B")
    account = site.store.accounts.named("bob")
    assert (account.full_name, account.on_leaderboard) == ("Bob B", False)


def test_a_new_password_takes_the_revoked_token_off_the_screen(browse, site):
    bob = browse(site)
    enter(bob, "bob", to="/account")
    page = bob.page
    page.get_by_label("What is it for?").fill("Laptop")
    bob.click("Make a token")
    expect(page.locator("#tokens")).to_contain_text("Laptop")
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill(PASSWORD * 2)
    bob.click("Change the password")
    expect(page.locator("#tokens")).to_be_empty()
    assert "mlj_" not in page.content()


def test_an_instructor_sets_an_assignment_and_reads_the_answers(browse, site):
    prof = browse(site, timezone_id="Asia/Kolkata")
    bob = browse(site, viewport={"width": 390, "height": 800})
    bob.allow_console_error("403")
    enter(prof, "prof", to="/teaching/new")
    page = prof.page
    page.get_by_label("Title").fill("Week 1")
    page.get_by_label("Due").fill("2100-01-01T12:00")
    page.get_by_label("Attempts per problem").fill("1")
    page.get_by_label("Explain wrong answers").select_option("No")
    page.get_by_role("checkbox").first.check()
    assert prof.accessibility_faults() == []
    prof.click("Create the assignment")
    expect(page.get_by_role("heading", name="Week 1")).to_be_visible()
    assert site.store.assignments.get(1).due_at.isoformat() == "2100-01-01T06:30:00+00:00"
    assert site.store.assignments.get(1).explain is False

    enter(bob, "bob")
    bob.page.get_by_role("radio", name="Code").check()
    bob.submit(WRONG, "Wrong answer")
    expect(bob.page.locator(".assigned")).to_contain_text("Attempts left: 0")
    bob.submit_again()
    expect(bob.results).to_contain_text("You have used all of your attempts")
    bob.page.goto("/assignments")
    expect(bob.page.get_by_text("1 of 1 attempt")).to_be_visible()
    assert bob.accessibility_faults() == []

    page.reload()
    assert prof.accessibility_faults() == []
    page.locator("tbody td a").click()
    expect(page.locator("pre.code")).to_have_text(WRONG)
    assert prof.accessibility_faults() == []
