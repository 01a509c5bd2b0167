"""Sign-ups have a rate, and hold nobody up."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from threading import Event

import pytest

from judge.store import archive, passwords, throttle
from judge.store.store import Store
from tests.hosting import archives
from tests.web.campus import PASSWORD, sign_in, sign_up, submit
from tests.web.solutions import RIGHT


def test_a_class_fits_in_the_rate_which_then_comes_back_evenly(monkeypatch):
    now = datetime.now().astimezone()

    class Clock:
        now = staticmethod(lambda _: now)

    monkeypatch.setattr(throttle, "datetime", Clock)
    with Store() as store:
        for _ in range(600):
            store.throttle.spend_sign_up("school")
        for _ in range(2):
            with pytest.raises(throttle.TooManyTries, match="Try again in 1 s"):
                store.throttle.spend_sign_up("school")
            now += timedelta(seconds=1)
            store.throttle.spend_sign_up("school")


def test_past_the_rate_a_sign_up_is_refused_before_any_hashing(campus, monkeypatch):
    monkeypatch.setattr(throttle, "MAX_SIGN_UPS_OF_A_SOURCE", 2)
    assert sign_up(campus.browser(), "ann").status_code == 201
    slips = [("ann", PASSWORD), ("bob", "short"), ("b o b", PASSWORD)]
    assert [sign_up(campus.browser(), *slip).status_code for slip in slips] == [409, 400, 400]
    assert sign_up(campus.browser(), "bob").status_code == 201

    monkeypatch.delattr(passwords, "hash_password")
    refusal = sign_up(campus.browser(), "cat")
    assert refusal.status_code == 429
    assert refusal.json()["error"] == "Too many accounts have just been made. Try again in 5 min."
    assert 0 < int(refusal.headers["retry-after"]) <= 300
    assert sign_in(campus.browser(), "ann").status_code == 200


@pytest.mark.parametrize(
    ("public_origin", "statuses"),
    [
        ("http://judge.example.org", [201, 429, 201, 429, 201, 429]),
        (None, [201, 429, 429, 429, 429, 429]),
    ],
)
def test_only_the_operators_proxy_names_a_source(host, monkeypatch, public_origin, statuses):
    monkeypatch.setattr(throttle, "MAX_SIGN_UPS_OF_A_SOURCE", 1)
    monkeypatch.setattr(throttle, "MAX_SIGN_UPS", 3)
    campus = host(public_origin=public_origin)

    def sign_up_from(number, forwarded):
        client = campus.browser()
        client.headers["x-forwarded-for"] = forwarded
        return sign_up(client, f"learner{number}").status_code

    one_each = ["192.0.2.1", "192.0.2.9, 192.0.2.1", "2001:db8::1", "2001:db8::2", "192.0.2.2"]
    assert [sign_up_from(*each) for each in enumerate([*one_each, "192.0.2.3"])] == statuses


def test_made_up_names_fill_no_table_and_push_out_no_accounts_count(store, monkeypatch):
    monkeypatch.setattr(throttle, "MAX_UNKNOWN_NAMES", 2)
    monkeypatch.setattr(throttle, "MAX_TRIES", 1)
    store.throttle.spend("ann", has_account=True)
    for name in "abca":
        store.throttle.spend(name, has_account=False)
    with pytest.raises(throttle.TooManyTries):
        store.throttle.spend("ann", has_account=True)


def test_signing_up_during_ones_own_import_holds_nobody_up(campus, monkeypatch):
    guest, other_tab, bob = campus.browser(), campus.browser(), campus.member("bob")
    guest.get("/")
    other_tab.cookies = guest.cookies
    under_way, go_on, add_rows = Event(), Event(), archive.add_rows

    def pause_between_pieces(*args, resumes):
        if resumes:
            under_way.set()
            go_on.wait(60)
        return add_rows(*args, resumes=resumes)

    def send_file():
        headers = {"content-type": "application/json"}
        return guest.post("/api/import", content=archives.help_rows(30), headers=headers)

    monkeypatch.setattr(archive, "add_rows", pause_between_pieces)
    with ThreadPoolExecutor() as pool:
        importing = pool.submit(send_file)
        try:
            assert under_way.wait(60)
            assert sign_up(other_tab, "ann").status_code == 201
            assert submit(bob, RIGHT).json()["verdict"] == "accepted"
        finally:
            go_on.set()
    assert "Import the file again" in importing.result().json()["error"]
    guest.cookies = other_tab.cookies
    assert send_file().status_code == 200
    assert len(guest.get("/api/export").json()["help"]) == 30
