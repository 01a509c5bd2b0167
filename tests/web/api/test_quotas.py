"""No visitor can fill the disk, or keep the judges at work on what nobody waits for."""

from datetime import timedelta

import pytest
from sqlalchemy import func, select

from judge.store import quotas, runs, tables, unvouched
from judge.store.quotas import MB, size_of
from tests.store.samples import WRONG as JUDGED
from tests.store.samples import add, add_judged, make_problem, waiting_in
from tests.web.campus import DOUBLE, codes_of, sign_in, sign_up, submit
from tests.web.solutions import RIGHT
from tests.web.test_commands import mljudge

LARGE = "(" + "#" * (MB // 4 - 1)


@pytest.fixture
def small_quotas(monkeypatch):
    for name, size in {"ACCOUNT": 5, "GUEST": 5, "ALL_GUESTS": 6, "ALL_UNVOUCHED": 6}.items():
        monkeypatch.setenv(f"MLJUDGE_{name}_MB", str(size))


def fill(client, action="submit"):
    """How many were stored, and the refusal."""
    for count in range(40):
        if (answer := client.post(f"{DOUBLE}/{action}", json={"code": LARGE})).is_error:
            assert answer.status_code == 507
            return count, answer.json()["error"]
    pytest.fail("Nothing was refused.")


def rows_in(store, table):
    with store.database.read() as connection:
        return connection.execute(select(table)).all()


def test_an_account_past_its_quota_is_refused_and_keeps_what_it_has(campus, small_quotas):
    ann, bob = campus.member("ann"), campus.member("bob")
    count, refusal = fill(ann)
    assert (count, "limit of 5 MB" in refusal) == (11, True)
    assert codes_of(ann) == [LARGE] * count
    assert submit(bob, RIGHT).json()["verdict"] == "accepted"

    # Nor is a guest's work a way round it.
    fill(guest := campus.browser())
    sign_in(guest, "ann", keep_guest_work=True)
    assert len(codes_of(ann)) == count


def test_drafts_count_by_their_size_now(store, small_quotas):
    drafts = store.drafts
    for number in range(19):
        drafts.save("ann", str(number), LARGE, base_revision=0)
    with pytest.raises(quotas.QuotaExceeded):
        drafts.save("ann", "more", LARGE, base_revision=0)
    drafts.save("ann", "0", "", base_revision=1)
    assert drafts.save("ann", "more", LARGE, base_revision=0).revision == 1


def test_guests_share_a_quota_which_runs_give_back(campus, small_quotas, monkeypatch):
    ann = campus.member("ann")
    assert "for a guest" in fill(campus.browser(), "run")[1]
    assert "for guests" in fill(campus.browser(), "run")[1]
    assert submit(ann, RIGHT).status_code == 200

    monkeypatch.setattr(runs, "KEPT_FOR", timedelta())
    campus.server.queue.sweep()
    assert len(rows_in(campus.store, tables.owners)) == 1
    assert rows_in(campus.store, tables.guest_storage) == [(0,)]
    assert codes_of(ann) == [RIGHT]


def flood(campus, *names):
    """Strangers sign up, and use up the quota that they share."""
    for name in names:
        sign_up(campus.browser(), name)
        with campus.store.database.write() as connection:
            quotas.charge(connection, campus.store.accounts.named(name).id, 3 * MB)
    campus.server.queue.sweep()


def test_unvouched_accounts_share_a_quota_that_stops_nobody_else(campus, small_quotas):
    prof, made_by_operator = campus.instructor(), campus.member("ann")
    course = campus.course_of(prof)
    url, bob, cy = f"/api/teaching/courses/{course}", campus.browser(), campus.browser()
    flood(campus, "eve1", "eve2")
    sign_up(bob, "bob")
    sign_up(cy, "cy", invitation=campus.invite(prof, course, name="Cy"))
    assert "without an invitation" in submit(bob, RIGHT).json()["error"]
    assert quotas.room_of(campus.store.database, bob.get("/api/account").json()["id"]) == 0
    bob.post("/api/courses/join", json={"code": prof.post(f"{url}/code").json()["code"]})
    assert {submit(each, RIGHT).status_code for each in (prof, made_by_operator, bob, cy)} == {200}

    sign_up(dee := campus.browser(), "dee")
    told = mljudge("account", "delete-unvouched", "--days", 1, "--over", 1, "--yes")
    assert ("eve1\t3.0 MB" in told, "Deleted 2 accounts" in told) == (True, True)
    campus.server.queue.sweep()
    assert rows_in(campus.store, tables.unvouched_storage) == [(0,)]
    assert submit(dee, RIGHT).status_code == 200


def test_a_course_that_takes_everyone_keeps_room_for_its_first_learners(
    campus, small_quotas, monkeypatch
):
    monkeypatch.setattr(unvouched, "FIRST_LEARNERS", 2)
    monkeypatch.setattr(quotas, "KEPT_FOR_A_LEARNER", MB)
    prof, week, ann, late = campus.instructor(), campus.assign(), campus.browser(), campus.browser()
    owner = sign_up(ann, "ann").json()["id"]
    flood(campus, "eve1", "eve2")
    sign_up(late, "late")
    assert quotas.room_of(campus.store.database, owner) == MB
    assert (fill(ann)[0], fill(late)[0]) == (3, 0)
    place = campus.store.places.learners(week.course)[-1]
    prof.put(f"/api/teaching/courses/{week.course}/people/{place.id}", json={"student_id": "7"})
    assert submit(late, RIGHT).status_code == 200


def test_the_invite_code_vouches_for_an_account(host):
    campus = host(registration="invite", invite_code="autumn-term")
    sign_up(ann := campus.browser(), "ann", invite_code="autumn-term")
    assert submit(ann, RIGHT).status_code == 200
    campus.server.queue.sweep()
    assert rows_in(campus.store, tables.unvouched_storage) == [(0,)]


def test_the_count_follows_work_from_a_guest_to_an_account(store):
    problem = make_problem("mean")
    ann = store.accounts.create("ann", "hash").id
    for owner in (ann, "guest-a", "guest-b"):
        add_judged(store, owner, problem, "é", JUDGED)
        store.drafts.save(owner, problem.key, owner, base_revision=0)
        store.help.open_hints(owner, problem.key, 1)
    store.guests.adopt(ann, "guest-a")

    with store.database.read() as connection:
        result = connection.scalar(select(func.min(tables.verdicts.c.result)))
    submitted = size_of("é", result)
    guest = submitted + size_of("guest-b") + size_of()
    account = 2 * submitted + size_of(ann) + size_of("guest-a") + size_of()
    used = {row.id: row.stored_bytes for row in rows_in(store, tables.owners)}
    assert used == {ann: account, "guest-b": guest}
    assert rows_in(store, tables.guest_storage) == [(guest,)]

    assert "Deleted" in mljudge("account", "delete-guests", "--days", 1, "--yes")
    assert [row.id for row in rows_in(store, tables.owners)] == [ann]
    assert rows_in(store, tables.guest_storage) == [(0,)]


def test_a_run_waits_only_while_it_is_asked_for(store):
    problem = make_problem("mean")
    asked, _, submitted = (
        add(store, "ann", problem, "", kind) for kind in ("run", "run", "submit")
    )
    with store.database.write() as connection:
        earlier = asked.created_at - 2 * runs.AWAITED_FOR
        connection.execute(tables.submissions.update().values(created_at=earlier))
    store.runs.note_awaited("ann", asked.id)
    store.runs.expire()
    assert [each.id for each in waiting_in(store)] == [asked.id, submitted.id]
