"""Work that a guest leaves out at a sign-in is neither lost nor left to the next person."""

from judge.store.quotas import MB
from tests.web.auth.test_accounts import all_rows, draft_of, save_draft
from tests.web.campus import PASSWORD, codes_of, sign_in, submit
from tests.web.solutions import WRONG

WAITING = "/api/account/guest-work"


def leave_work(campus, name):
    shared = campus.browser()
    submit(shared, WRONG)
    save_draft(shared, "# secret")
    assert sign_in(shared, name).json()["guest_work_waits"]
    return shared


def test_it_waits_for_the_account_alone(campus):
    ann, bob = campus.member("ann"), campus.member("bob")
    shared = leave_work(campus, "ann")
    del shared.cookies["mljudge_session"]
    assert codes_of(shared) == []
    assert "secret" not in draft_of(shared)

    ann.put("/api/account/password", json={"password": PASSWORD, "new_password": PASSWORD})
    (work,) = ann.get(WAITING).json()
    url = f"{WAITING}/{work['id']}"
    assert bob.get(WAITING).json() == []
    assert (bob.post(url).status_code, bob.delete(url).status_code) == (404, 404)
    assert codes_of(ann) == []
    assert ann.post(url).status_code == 200
    assert (codes_of(ann), draft_of(ann), ann.get(WAITING).json()) == ([WRONG], "# secret", [])


def test_it_can_be_deleted_and_goes_with_the_account(campus):
    ann = campus.member("ann")
    for _ in range(2):
        leave_work(campus, "ann")
    first, second = ann.get(WAITING).json()
    ann.delete(f"{WAITING}/{first['id']}")
    assert ann.get(WAITING).json() == [second]
    ann.post("/api/account/delete", json={"password": PASSWORD})
    assert "guest-" not in str(all_rows(campus.store))


def test_a_browser_that_holds_a_guest_beside_its_session_gives_the_guest_up(host):
    campus = host()
    ann, guest = campus.member("ann"), campus.browser()
    submit(guest, WRONG)
    ann.cookies.update(guest.cookies)
    assert len(ann.get(WAITING).json()) == 1
    assert "mljudge_guest" not in ann.cookies


def test_work_that_does_not_fit_waits_and_the_sign_in_succeeds(host, monkeypatch):
    monkeypatch.setenv("MLJUDGE_ACCOUNT_MB", "5")
    campus = host()
    ann, guest = campus.member("ann"), campus.browser()
    guest_id = guest.get("/").text.partition('data-viewer="')[2].partition('"')[0]
    for number in range(21):
        campus.store.drafts.save(guest_id, f"p{number}", "#" * (MB // 4), base_revision=0)
    assert sign_in(guest, "ann", keep_guest_work=True).json()["guest_work_waits"]
    assert ann.post(f"{WAITING}/{guest_id}").status_code == 507
