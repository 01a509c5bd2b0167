import asyncio
import shutil
import subprocess
import sys
from concurrent.futures import wait
from contextlib import ExitStack

import pytest

from judge.catalog.catalog import Catalog
from judge.errors import UserError
from judge.queue.manager import TwoConnectionDriver
from judge.queue.postgres import PostgresQueue
from judge.queue.shares import WAITING
from judge.sandbox.runtimes.torch import Torch
from judge.store.jobs import Jobs
from judge.store.store import Store
from tests.databases import eventually, running_worker
from tests.sandboxes import FailingSandbox, HeldSandbox
from tests.store.samples import add, history_of, waiting_in
from tests.support import double_after
from tests.web.solutions import RIGHT, edit


@pytest.fixture
def store(postgres):
    with Store() as opened:
        yield opened


@pytest.fixture
def queue(store, course, sandbox):
    with PostgresQueue(store, course, sandbox) as opened:
        yield opened


@pytest.fixture
def hand_in(queue, course):
    return lambda owner="ann": queue.hand_in(owner, "double", RIGHT, "submit")


def sql(store, statement):
    with store.database.read() as connection:
        result = connection.exec_driver_sql(statement)
        return result.scalar() if result.returns_rows else None


def test_a_submission_and_its_job_are_stored_together_or_not_at_all(store, queue, hand_in):
    hand_in()
    assert sql(store, "SELECT count(*) FROM pgqueuer") == 1
    sql(store, "ALTER TABLE pgqueuer ADD CHECK (priority > 0) NOT VALID")
    with pytest.raises(Exception, match="check constraint"):
        hand_in()
    assert len(history_of(store, "ann")) == len(queue.waiting) == 1


def test_two_workers_give_each_submission_one_verdict(store, course, sandbox, hand_in):
    with running_worker(store, course, sandbox), running_worker(store, course, sandbox):
        all_pending = [hand_in(f"{kind}-{n}") for n in range(12) for kind in ("guest", "account")]
        assert {pending.result.result(60).verdict for pending in all_pending} == {"accepted"}
    assert sql(store, "SELECT count(*) FROM verdicts") == 24
    assert sql(store, "SELECT count(*) FROM pgqueuer") == 0


def test_only_a_worker_with_the_same_version_judges(
    store, course, sandbox, queue, hand_in, pack, tmp_path
):
    other = shutil.copytree(pack, tmp_path / "other" / pack.name)
    edit(other / "001-double" / "description.md", "title:", "time_limit: 3\ntitle:")
    assert "No worker is judging" in queue.trouble()
    with running_worker(store, Catalog([str(other)]), sandbox):
        pending = hand_in()
        # A later job is judged, so the worker has passed this one over.
        queue.hand_in("ann", "2", "(", "submit").result.result(60)
        assert not pending.result.done()
        assert "version of 1 of its problems" in queue.trouble()
        with running_worker(store, course, sandbox):
            assert pending.result.result(60).verdict == "accepted"
            assert queue.trouble() is None
    eventually(lambda: "No worker is judging" in queue.trouble())


def test_what_waits_with_no_job_is_given_one(store, course, sandbox, queue):
    left = add(store, "ann", course.find("double"), RIGHT, "submit")
    queue.sweep()
    queue.sweep()
    assert sql(store, "SELECT count(*) FROM pgqueuer") == 1
    with running_worker(store, course, sandbox):
        eventually(lambda: store.submissions.result(left))
    assert store.submissions.result(left).verdict == "accepted"


def test_a_broken_sandbox_leaves_the_job_to_another_worker(store, course, sandbox, hand_in):
    broken = FailingSandbox(sandbox)
    with running_worker(store, course, broken) as worker:
        broken.failures = 10**6
        pending = hand_in()
        eventually(lambda: not worker.jobs.versions_judged())
    assert sql(store, "SELECT attempts FROM pgqueuer") > 0
    with running_worker(store, course, sandbox):
        assert pending.result.result(60).verdict == "accepted"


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


def test_a_result_too_large_for_a_notice_still_arrives(store, course, sandbox, queue):
    chatty = double_after("print('x' * 7000)")
    with running_worker(store, course, sandbox):
        result = queue.hand_in("ann", "double", chatty, "submit").result.result(60)
    assert [len(case.trial.output) for case in result.cases if case.trial] == [7001, 7001]


def test_a_submission_that_changes_hands_is_judged_by_its_job(store, course, sandbox, hand_in):
    pending = hand_in("guest-a")
    store.guests.adopt(store.accounts.create("ann", "").id, "guest-a")
    with running_worker(store, course, sandbox):
        assert pending.result.result(60).verdict == "accepted"
    assert sql(store, "SELECT last_value FROM pgqueuer_id_seq") == 1


def test_a_deleted_submission_gives_its_place_back(store, queue, hand_in):
    pending = hand_in()
    sql(store, "DELETE FROM owners")
    with pytest.raises(UserError, match="deleted"):
        pending.result.result(30)
    eventually(lambda: len(queue.waiting) == 0)


def test_submits_to_a_removed_problem_free_their_places_and_wait_for_it(
    store, course, sandbox, queue, hand_in, pack, tmp_path
):
    all_pending = [hand_in() for _ in range(WAITING.each)]
    (pack / "001-double").rename(tmp_path / "away")
    queue.sweep()
    assert {each.result.result(30).verdict for each in all_pending} == {"judge_error"}
    with running_worker(store, course, sandbox):
        assert queue.hand_in("ann", "2", "(", "submit").result.result(60).verdict == "syntax_error"
        (tmp_path / "away").rename(pack / "001-double")
        queue.sweep()
        eventually(lambda: not waiting_in(store))
    assert len(history_of(store, "ann", verdict="accepted")) == WAITING.each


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


def test_only_a_worker_with_pytorch_takes_its_jobs(
    store, course, sandbox, queue, hand_in, monkeypatch
):
    with ExitStack() as workers:
        with monkeypatch.context() as patch:
            patch.setattr(Torch, "is_installed", False)
            workers.enter_context(running_worker(store, course, sandbox))
            eventually(lambda: queue.get_ready_for("torch"))
        pending = queue.hand_in("ann", "double", f"import torch\n{RIGHT}", "submit")
        assert "To add it, run: make torch" in pending.result.result(60).message
        sql(store, "DELETE FROM pgqueuer")
        queue.sweep()
        assert hand_in().result.result(60).verdict == "accepted"
        untaken = "SELECT entrypoint FROM pgqueuer WHERE attempts = 0 AND entrypoint <> 'accounts'"
        assert sql(store, untaken) == "accounts torch"
        workers.enter_context(running_worker(store, course, sandbox))
        eventually(lambda: {each.verdict for each in history_of(store, "ann")} == {"accepted"})


def test_a_notice_sent_while_the_listener_starts_is_heard(store):
    """Or pgqueuer takes its listener for dead, and the worker starts again 10 seconds later."""

    async def heard(jobs):
        async with await jobs.connect() as asking, await jobs.connect() as listening:
            notices = asyncio.Queue()
            async with TwoConnectionDriver(asking, listening) as driver:
                sending = asyncio.create_task(driver.notify("checks", "first"))
                await asyncio.wait([sending], timeout=0.1)
                await driver.add_listener("checks", notices.put_nowait)
                return await asyncio.wait_for(notices.get(), 10)

    assert asyncio.run(heard(Jobs(store.database))) == "first"
