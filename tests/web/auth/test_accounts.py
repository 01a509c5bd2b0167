import asyncio
import threading
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from judge.errors import UserError
from judge.queue.shares import JudgeBusy
from judge.store import credentials, passwords, throttle
from judge.store.people_tables import metadata
from tests.web.campus import DOUBLE, PASSWORD, codes_of, sign_in, sign_up, submit
from tests.web.solutions import RIGHT, WRONG
from web.auth import passwords as checking
from web.settings import SiteSettings, with_admission


def all_rows(store):
    with store.database.read() as connection:
        return [row for t in metadata.sorted_tables for row in connection.execute(select(t))]


def save_draft(client, code, revision=0, **options):
    return client.put(f"{DOUBLE}/draft", json={"code": code, "revision": revision}, **options)


def draft_of(client):
    return client.get(f"{DOUBLE}/draft").json()["code"]


def test_a_guest_who_signs_up_keeps_their_work_and_leaves_none_behind(campus):
    browser, laptop = campus.browser(), campus.browser()
    submit(browser, RIGHT)
    save_draft(browser, "# mine")
    browser.put(f"{DOUBLE}/hints/1")

    assert sign_up(browser, " Ann ").json()["name"] == "ann"
    assert sign_up(laptop, "ANN").status_code == 409
    sign_in(laptop, "Ann")
    assert (codes_of(laptop), draft_of(laptop)) == ([RIGHT], "# mine")
    assert "The first nudge" in laptop.get("/problems/double").text

    browser.delete("/api/session")
    assert codes_of(browser) == []
    assert "mine" not in draft_of(browser)


def test_signing_in_takes_the_guests_work_only_when_asked(campus):
    ann, shared = campus.member("ann"), campus.browser()
    submit(ann, RIGHT, retry_key="same")
    save_draft(ann, "# earlier")
    submit(shared, WRONG)
    sign_in(shared, "ann")
    assert codes_of(shared) == [RIGHT]
    shared.delete("/api/session")
    assert codes_of(shared) == []

    submit(shared, WRONG, retry_key="same")
    save_draft(shared, "# later")
    sign_in(shared, "ann", keep_guest_work=True)
    assert (codes_of(ann), draft_of(ann)) == ([WRONG, RIGHT], "# earlier")
    assert ann.get(f"{DOUBLE}/draft").json()["set_aside"][0]["code"] == "# later"


def test_a_page_made_for_one_person_cannot_save_for_the_next(host):
    campus = host()
    campus.member("bob")
    shared = campus.member("ann")
    old_tab = {"mljudge-viewer": shared.get("/api/account").json()["id"]}
    assert save_draft(shared, "# ann's", headers=old_tab).status_code == 200
    shared.delete("/api/session")
    assert save_draft(shared, "# ann's", headers=old_tab).status_code == 401
    sign_in(shared, "bob")
    assert save_draft(shared, "# ann's", headers=old_tab).status_code == 401
    assert "ann" not in draft_of(shared)


def test_sessions_and_tokens_end_on_the_server(campus, monkeypatch):
    ann, laptop, copy = campus.member("ann"), campus.browser(), campus.browser()
    script = campus.script_of(ann)
    sign_in(laptop, "ann")
    copy.cookies = laptop.cookies
    assert copy.get("/api/account").status_code == 200
    laptop.delete("/api/session")
    assert copy.get("/api/account").status_code == 401

    sign_in(laptop, "ann")
    newest, _ = ann.get("/api/account/sessions").json()
    ann.delete(f"/api/account/sessions/{newest['id']}")
    assert laptop.get("/api/account").status_code == 401

    with monkeypatch.context() as patch:
        patch.setattr(credentials, "SESSION_LASTS", timedelta())
        assert ann.get("/api/account").status_code == 401
        assert submit(script, RIGHT).json()["verdict"] == "accepted"
    assert codes_of(ann) == [RIGHT]

    (token,) = ann.get("/api/account/tokens").json()
    assert campus.member("bob").delete(f"/api/account/tokens/{token['id']}").status_code == 404
    ann.delete(f"/api/account/tokens/{token['id']}")
    assert submit(script, RIGHT).status_code == 401


def test_a_new_password_shuts_out_everyone_else(host):
    campus = host()
    ann, laptop = campus.member("ann"), campus.browser()
    script, before = campus.script_of(ann), campus.store.accounts.named("ann")
    sign_in(laptop, "ann")

    def change(old, new):
        return ann.put("/api/account/password", json={"password": old, "new_password": new})

    assert change("not the password", "caf\u00e9 au lait").status_code == 403
    assert "10 to 200" in change(PASSWORD, "short").json()["error"]
    assert change(PASSWORD, "caf\u00e9 au lait").status_code == 200
    assert [each.get("/api/account").status_code for each in (ann, laptop, script)] == [
        200,
        401,
        401,
    ]
    assert sign_in(laptop, "ann").status_code == 403
    assert sign_in(laptop, "ann", "cafe\u0301 au lait").status_code == 200
    with pytest.raises(credentials.CredentialOutdated):
        campus.store.credentials.start_session(before, "A sign-in that was under way")


def test_no_secret_is_stored_and_deletion_leaves_nothing(campus):
    ann = campus.member("ann")
    token = campus.script_of(ann).headers["authorization"].split()[1]
    submit(ann, RIGHT)
    save_draft(ann, "# mine")
    ann.put(f"{DOUBLE}/hints/1")
    stored = str(all_rows(campus.store))
    assert "$argon2id$" in stored
    assert not any(each in stored for each in (PASSWORD, token, ann.cookies["mljudge_session"]))
    assert token not in ann.get("/account").text

    assert ann.post("/api/account/delete", json={"password": "a guess"}).status_code == 403
    assert ann.post("/api/account/delete", json={"password": PASSWORD}).status_code == 200
    bytes_of_guests, rate_of_address, bytes_of_unvouched = all_rows(campus.store)
    assert bytes_of_guests == bytes_of_unvouched == (0,)
    assert rate_of_address.key.split()[0] == "sign-ins"


def test_guessing_locks_out_neither_the_class_nor_the_owners_own_browser(campus, monkeypatch):
    ann, guesser = campus.member("ann"), campus.browser()
    campus.member("bob")
    for name in ("ann", "nobody"):
        answers = [sign_in(guesser, name, f"guess {n}") for n in range(throttle.MAX_TRIES + 1)]
        assert [each.status_code for each in answers] == [403] * throttle.MAX_TRIES + [429]
        assert 0 < int(answers[-1].headers["retry-after"]) <= 600
    assert sign_in(guesser, "ANN").status_code == 429
    assert sign_in(campus.browser(), "bob").status_code == 200
    ann.delete("/api/session")
    assert sign_in(ann, "ann").status_code == 200

    later = SimpleNamespace(now=lambda zone: datetime.now(zone) + throttle.WINDOW)
    monkeypatch.setattr(throttle, "datetime", later)
    assert sign_in(guesser, "ann").status_code == 200


def test_past_a_sources_rate_of_sign_ins_only_its_known_browsers_get_in(campus, monkeypatch):
    monkeypatch.setattr(throttle, "MAX_SIGN_INS_OF_A_SOURCE", 3)
    ann, script, page = campus.browser(), campus.browser(), campus.browser()
    sign_up(ann, "ann")
    answers = [sign_in(script, f"name{n}") for n in range(4)]
    assert [each.status_code for each in answers] == [403, 403, 403, 429]
    assert "Too many sign-ins" in answers[-1].json()["error"]
    assert sign_in(script, "ann").status_code == 429
    page.headers["origin"] = campus.server.url
    assert sign_in(ann, "ann").status_code == sign_in(page, "ann").status_code == 200


def test_sources_take_turns_to_hash_off_the_event_loop_and_a_long_line_is_refused(monkeypatch):
    release, order = threading.Event(), []
    monkeypatch.setattr(
        passwords, "hash_password", lambda password: order.append(password) or release.wait(30)
    )
    monkeypatch.setattr(checking, "_AT_ONCE", 1)
    monkeypatch.setattr(checking, "ROOM_FOR_A_CLASS", 3)

    async def crowd():
        checker, asked = checking.PasswordChecker(None), []
        for source in ["flood"] * 4 + ["other"]:
            asked.append(asyncio.ensure_future(checker.hash(source, source)))
            await asyncio.sleep(0.01)
        release.set()
        return await asyncio.gather(*asked, return_exceptions=True)

    assert [type(each) for each in asyncio.run(crowd())] == [bool, bool, bool, JudgeBusy, bool]
    assert order == ["flood", "other", "flood", "flood"]


def test_registration_by_invite_or_closed(host):
    invited = host(registration="invite", invite_code="autumn-term-26").browser()
    assert sign_up(invited, "ann").status_code == 403
    assert "autumn" not in invited.get("/sign-up").text
    assert sign_up(invited, "ann", invite_code="autumn-term-26 ").status_code == 201
    assert sign_up(host(registration="closed").browser(), "bob").status_code == 403


@pytest.mark.parametrize(
    ("environment", "outcome"),
    [
        ({}, ("open", True)),
        ({"MLJUDGE_INVITE_CODE": "autumn-term-26", "MLJUDGE_GUESTS": "off"}, ("invite", False)),
        ({"MLJUDGE_REGISTRATION": "invite"}, "at least 10"),
        ({"MLJUDGE_REGISTRATION": "open", "MLJUDGE_INVITE_CODE": "autumn-term"}, "open to all"),
        ({"MLJUDGE_REGISTRATION": "no"}, "open, invite or closed"),
        ({"MLJUDGE_GUESTS": "false"}, "on or off"),
    ],
)
def test_a_doubtful_setting_never_leaves_the_site_open(environment, outcome):
    if isinstance(outcome, str):
        with pytest.raises(UserError, match=outcome):
            with_admission(SiteSettings(), environment)
    else:
        settings = with_admission(SiteSettings(), environment)
        assert (settings.registration, settings.guests) == outcome


def test_signing_in_leads_back_to_this_site_only(host):
    campus = host(guests=False)
    asked = campus.browser().get("/problems/double?a=b", follow_redirects=True)
    assert 'data-then="/problems/double?a=b"' in asked.text
    ann = campus.member("ann")
    for elsewhere in ("//other.example", "/\\other.example", "https://other.example", "/\t/x"):
        assert ann.get("/sign-in", params={"next": elsewhere}).headers["location"] == "/"


@pytest.mark.parametrize("stays", [True, False])
def test_a_new_password_leaves_stay_signed_in_as_it_was(host, stays):
    ann = host().browser()
    sign_up(ann, "ann", stay_signed_in=stays)
    ann.put("/api/account/password", json={"password": PASSWORD, "new_password": PASSWORD * 2})
    (session,) = (each for each in ann.cookies.jar if each.name == "mljudge_session")
    assert bool(session.expires) is stays
    assert ann.get("/api/account").status_code == 200
