import shutil
import subprocess
import sys
from concurrent.futures import wait
from contextlib import ExitStack

import pytest

from judge.desks.queue import jobs
from judge.desks.queue.desk import QueueDesk
from judge.errors import UserError
from judge.packs.catalog import Catalog
from judge.store.store import Store
from tests.databases import eventually, running_worker
from tests.sandboxes import FailingSandbox, HeldSandbox
from tests.web.solutions import RIGHT, edit


@pytest.fixture
def store(postgres):
    with Store() as opened:
        yield opened


@pytest.fixture
def course(pack):
    return Catalog([str(pack)])


@pytest.fixture
def desk(store, course, sandbox):
    with QueueDesk(store, course, sandbox) as opened:
        yield opened


@pytest.fixture
def hand_in(desk, course):
    return lambda owner="ann": desk.hand_in(owner, course.find("double"), RIGHT, "submit")


def sql(store, statement):
    with store.database.read() as connection:
        result = connection.exec_driver_sql(statement)
        return result.scalar() if result.returns_rows else None


def test_a_submission_and_its_job_are_stored_together_or_not_at_all(store, desk, hand_in):
    hand_in()
    assert sql(store, "SELECT count(*) FROM pgqueuer") == 1
    sql(store, "ALTER TABLE pgqueuer ADD CHECK (priority > 0) NOT VALID")
    with pytest.raises(Exception, match="check constraint"):
        hand_in()
    assert len(store.submissions.history("ann")) == len(desk.places) == 1


def test_two_workers_give_each_submission_one_verdict(store, course, sandbox, hand_in):
    with running_worker(store, course, sandbox), running_worker(store, course, sandbox):
        tickets = [hand_in(f"{kind}-{n}") for n in range(12) for kind in ("guest", "account")]
        assert {ticket.result.result(60).verdict for ticket in tickets} == {"accepted"}
    assert sql(store, "SELECT count(*) FROM verdicts") == 24
    assert sql(store, "SELECT count(*) FROM pgqueuer") == 0


def test_only_a_worker_with_the_same_version_judges(
    store, course, sandbox, desk, hand_in, pack, tmp_path
):
    other = shutil.copytree(pack, tmp_path / "other" / pack.name)
    edit(other / "001-double" / "description.md", "title:", "time_limit: 3\ntitle:")
    assert "No worker is judging" in desk.trouble()
    with running_worker(store, Catalog([str(other)]), sandbox):
        ticket = hand_in()
        # A later job is judged, so the worker has passed this one over.
        desk.hand_in("ann", course.find("2"), "(", "submit").result.result(60)
        assert sql(store, "SELECT count(*) FROM pgqueuer WHERE status = 'queued'") == 1
        assert "version of 1 of its problems" in desk.trouble()
        with running_worker(store, course, sandbox):
            assert ticket.result.result(60).verdict == "accepted"
            assert desk.trouble() is None
    eventually(lambda: "No worker is judging" in desk.trouble())


def test_what_waits_with_no_job_is_given_one(store, course, sandbox, desk):
    store.ledger.add("ann", course.find("double"), RIGHT, "submit")
    (ticket,) = desk.resume()
    desk.resume()
    assert sql(store, "SELECT count(*) FROM pgqueuer") == 1
    with running_worker(store, course, sandbox):
        assert ticket.result.result(60).verdict == "accepted"


def test_a_broken_sandbox_leaves_the_job_to_another_worker(store, course, sandbox, hand_in):
    broken = FailingSandbox(sandbox)
    with running_worker(store, course, broken):
        broken.failures = 10**6
        ticket = hand_in()
        eventually(lambda: not jobs.versions_judged(store.database))
    assert sql(store, "SELECT attempts FROM pgqueuer") > 0
    with running_worker(store, course, sandbox):
        assert ticket.result.result(60).verdict == "accepted"


def test_a_worker_leaves_a_backlog_of_guests_in_the_queue(store, course, sandbox, hand_in):
    held = HeldSandbox(sandbox)
    held.gate.set()
    with ExitStack() as stack:
        stack.enter_context(running_worker(store, course, held, judges=4))
        stack.callback(held.gate.set)
        held.gate.clear()
        guests = [hand_in(f"guest-{n}") for n in range(30)]
        account = hand_in("ann")
        eventually(lambda: sql(store, "SELECT status FROM pgqueuer ORDER BY id DESC") == "picked")
        assert sql(store, "SELECT count(*) FROM pgqueuer WHERE status = 'queued'") >= 10
        held.gate.set()
        assert not wait([each.result for each in (*guests, account)], 60).not_done


def test_a_result_too_large_for_a_notice_still_arrives(store, course, sandbox, desk):
    chatty = "print('x' * 7000)\n" + RIGHT
    with running_worker(store, course, sandbox):
        result = desk.hand_in("ann", course.find("double"), chatty, "submit").result.result(60)
    assert [len(case.trial.output) for case in result.cases if case.trial] == [7001, 7001]


def test_a_submission_that_changes_hands_is_judged_by_its_job(store, course, sandbox, hand_in):
    ticket = hand_in("guest-a")
    store.accounts.adopt(store.accounts.create("ann", "").id, "guest-a")
    with running_worker(store, course, sandbox):
        assert ticket.result.result(60).verdict == "accepted"
    assert sql(store, "SELECT count(DISTINCT job_id) FROM pgqueuer_log") == 1


def test_a_deleted_submission_gives_its_place_back(store, desk, hand_in):
    ticket = hand_in()
    sql(store, "DELETE FROM owners")
    with pytest.raises(UserError, match="deleted"):
        ticket.result.result(30)
    eventually(lambda: len(desk.places) == 0)


def test_tidying_drops_only_old_jobs_that_need_no_verdict(store, hand_in):
    waiting, judged = hand_in(), hand_in()
    sql(store, f"UPDATE submissions SET verdict = 'accepted' WHERE id = {judged.id}")
    sql(store, "UPDATE pgqueuer SET heartbeat = now() - interval '1 hour'")
    sql(store, "UPDATE pgqueuer_log SET created = now() - interval '1 hour'")
    jobs.tidy(store.database)
    assert sql(store, "SELECT array_agg(split_part(dedupe_key, ' ', 1)::int) FROM pgqueuer") == [
        waiting.id
    ]
    assert sql(store, "SELECT count(*) FROM pgqueuer_log") == 0


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("MLJUDGE_DATABASE_URL", "", "Set MLJUDGE_DATABASE_URL"),
        ("MLJUDGE_SANDBOX", "process", "Refusing to judge"),
    ],
)
def test_a_worker_needs_postgres_and_walls(postgres, pack, monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    command = [sys.executable, "-m", "judge", "worker", "--pack", pack]
    refused = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (refused.returncode, cause in refused.stderr) == (2, True)
