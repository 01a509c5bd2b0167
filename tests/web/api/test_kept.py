"""What was acknowledged is kept, and the learner is told what became of it."""

import sqlite3
from datetime import UTC, datetime, timedelta

from sqlalchemy import update

from judge.store.store import Store
from judge.store.tables import submissions
from tests.databases import eventually
from tests.web.campus import DOUBLE, sign_in, submit
from tests.web.solutions import RIGHT, WRONG
from tests.web.test_commands import SHORT_ONLY, add_a_long_case, mljudge


def break_the_cases(pack):
    """Returns how to mend them."""
    file = pack / "001-double" / "tests.json"
    sound = file.read_text()
    file.write_text(sound.replace("[", "[,", 1))
    return lambda: file.write_text(sound)


def verdicts_of(client):
    return [each["verdict"] for each in client.get("/api/submissions?problem=double").json()]


def test_a_submit_to_a_broken_problem_is_stored_and_judged_once_that_is_mended(campus, pack):
    ann, _ = campus.member("ann"), campus.assign(cap=1)
    mend = break_the_cases(pack)
    told = submit(ann, RIGHT).json()
    assert (told["verdict"], told["assignments"][0]["attempts_left"]) == ("judge_error", 1)
    assert ann.get(f"/api/submissions/{told['id']}").json()["code"] == RIGHT
    assert ann.put(f"{DOUBLE}/draft", json={"code": "kept", "revision": 0}).status_code == 200

    mend()
    campus.server.queue.sweep()
    eventually(lambda: verdicts_of(ann) == ["accepted"])
    assert ann.get("/api/assignments").json()[0]["problems"][0]["best"]["id"] == told["id"]


def test_a_verdict_that_meets_a_full_disk_is_stored_later_and_health_says_so(host, monkeypatch):
    campus = host(wait_seconds=0.01)
    ann, database = campus.member("ann"), campus.store.database
    with database.read() as connection:
        pages = connection.exec_driver_sql("PRAGMA page_count").scalar()
    connect = sqlite3.connect

    def connect_to_a_full_disk(*args, **options):
        connection = connect(*args, **options)
        connection.execute(f"PRAGMA max_page_count = {pages + 1}")
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect_to_a_full_disk)
        database.close()  # Its connections are made again.
        assert submit(ann, f"print('x' * 7000)\n{RIGHT}").status_code == 202
        eventually(lambda: "disk" in ann.get("/healthz").text)
    database.close()
    campus.server.queue.sweep()
    eventually(lambda: verdicts_of(ann) == ["accepted"])
    assert ann.get("/healthz").status_code == 200


def test_a_commit_waits_for_the_disk():
    with Store() as store, store.database.write() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


def test_a_guests_draft_is_kept_beside_the_accounts(campus):
    ann, guest, draft = campus.member("ann"), campus.browser(), f"{DOUBLE}/draft"
    ann.put(draft, json={"code": RIGHT, "revision": 0})
    guest.put(draft, json={"code": "x", "revision": 0})
    sign_in(guest, "ann", keep_guest_work=True)

    both = ann.get(draft).json()
    assert [both["code"], *(each["code"] for each in both["set_aside"])] == [RIGHT, "x"]
    discard = f"{draft}/set-aside/{both['set_aside'][0]['id']}"
    campus.member("bob").delete(discard)
    assert ann.get(draft).json() == both
    ann.delete(discard)
    assert ann.get(draft).json() == both | {"set_aside": []}


def test_a_guests_failures_push_no_solution_past_the_cap(campus, published):
    ann, guest, _ = campus.member("ann"), campus.browser(), campus.assign(cap=2)
    told = [submit(guest, WRONG).json()["assignments"][0] for _ in range(3)]
    assert [each["counts"] for each in told] == [False] * 3
    assert "one of your 2 attempts" in told[0]["note"]
    assert "past the cap" in told[2]["note"]
    assert submit(ann, RIGHT).json()["assignments"][0]["counts"]

    sign_in(guest, "ann", keep_guest_work=True)
    (mark,) = ann.get("/api/assignments").json()[0]["problems"]
    assert (mark["best"]["verdict"], mark["attempts"]) == ("accepted", 2)


def test_a_late_submit_says_so_and_an_unopened_assignment_is_not_named(host, published):
    campus = host()
    campus.assign(opens=-2, due=-0.001)
    campus.assign(opens=1, due=2, title="Exam")
    (told,) = submit(campus.member("ann"), RIGHT).json()["assignments"]
    assert (told["counts"], "after the due time of “Week 1”" in told["note"]) == (False, True)


def test_a_wrong_clock_does_not_make_older_code_the_latest(campus):
    ann = campus.member("ann")
    submit(ann, f"# older\n{RIGHT}")
    with campus.store.database.write() as connection:
        ahead = datetime.now(UTC) + timedelta(days=3)
        connection.execute(update(submissions).values(created_at=ahead))
    submit(ann, RIGHT)
    assert ann.get(f"{DOUBLE}/accepted").json()["code"] == RIGHT
    assert ann.get("/api/submissions").json()[0]["code"] == RIGHT


def test_the_learner_is_told_of_a_changed_verdict_until_they_submit_again(campus, pack):
    ann, history = campus.member("ann"), campus.store.history
    owner, changed = campus.store.accounts.named("ann").id, submit(ann, SHORT_ONLY).json()["id"]
    submit(ann, WRONG)
    add_a_long_case(pack)
    mljudge("rejudge", "--pack", pack, "--yes")

    unchanged, listed = ann.get("/api/submissions").json()
    assert (unchanged["rejudged"], listed["rejudged"]["was"]) == (None, "accepted")
    assert history.news(owner, "pack:double").id == changed
    submit(ann, RIGHT)
    assert history.news(owner, "pack:double") is None


def test_rejudge_fails_where_it_could_not_look(host, pack):
    submit(host().member("ann"), RIGHT)
    assert "pack:double (1) is not among these problems" in mljudge("rejudge")
    break_the_cases(pack)
    assert "pack:double (1) has a fault" in mljudge("rejudge", "--pack", pack)


def test_no_route_gives_the_references_answer_while_an_assignment_is_open(host, pack):
    (pack / "pack.toml").write_text("open_references = true\n")
    campus = host()
    ann, body = campus.member("ann"), {"code": WRONG, "args": {"values": "[21]"}}

    def expected():
        return ann.post(f"{DOUBLE}/try", json=body).json()["cases"][0]["trial"]["expected"]

    assert expected() == [42]
    campus.assign()
    assert expected() is None
