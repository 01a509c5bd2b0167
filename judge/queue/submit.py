"""A server's queue: it stores what is handed in, and sees that all of it gets a verdict."""

import logging
import threading
import time
from collections.abc import Callable, Collection
from concurrent.futures import Future
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import TypeVar

from judge.catalog.catalog import BrokenProblem, Catalog, UnknownProblem
from judge.errors import UserError
from judge.grading.graders import grader_of
from judge.models.library import Library
from judge.models.problem import Lane, Problem
from judge.models.result import Result
from judge.queue.explains import Explains
from judge.queue.judging import CannotJudge, judge_submission, postpone
from judge.queue.shares import (
    DEFAULT_JUDGES,
    LONG_WAITING,
    WAITING,
    Limits,
    OwnerCounts,
    judges_by_lane,
)
from judge.queue.telemetry import note_verdict
from judge.sandbox.base import RuntimeMissing, Sandbox
from judge.sandbox.runtimes import NUMPY, RUNTIMES
from judge.sandbox.selfcheck import can_run
from judge.source import normalise
from judge.store.database import StoreUnavailable
from judge.store.store import Store
from judge.store.submissions import AlongWith, StoredSubmission, SubmissionKind

log = logging.getLogger(__name__)

T = TypeVar("T")

SWEEP_SECONDS = 5.0
_SWEPT_AT_ONCE = 2000


@dataclass
class PendingSubmission:
    """A stored submission, and its Result to come."""

    submission: StoredSubmission
    result: Future[Result] = field(default_factory=Future)
    """It cannot be cancelled, so `asyncio.wait_for(asyncio.wrap_future(...), 30)` is safe."""
    callers: int = 0

    def __post_init__(self) -> None:
        self.result.set_running_or_notify_cancel()


class Queue(AbstractContextManager["Queue"]):
    """Judges in its own threads. Close it before the store and the sandbox, which it only uses."""

    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        sandbox: Sandbox,
        *,
        judges: int = DEFAULT_JUDGES,
        waiting: Limits = WAITING,
    ) -> None:
        self.waiting = OwnerCounts(waiting)
        self.waiting_in: dict[Lane, OwnerCounts] = {
            "quick": self.waiting,
            "long": OwnerCounts(LONG_WAITING),
        }
        self._store = store
        self._catalog = catalog
        self._sandbox = sandbox
        self._threads = judges_by_lane(judges)
        self.explains = Explains(self._threads["quick"], self.waiting)
        self._pending: dict[int, PendingSubmission] = {}
        self._in_line: dict[int, Future[None]] = {}
        self._unrecorded = 0
        """The last submission whose verdict could not be stored."""
        self._lock = threading.RLock()
        self._closing = threading.Event()
        self._sweeper = threading.Thread(target=self._keep_sweeping, name="sweeper")
        self._sweeper.start()

    def hand_in(
        self,
        owner: str,
        name: str,
        code: str,
        kind: SubmissionKind,
        retry_key: str | None = None,
        among: Catalog | None = None,
    ) -> PendingSubmission:
        """Store the code, and have it judged. A repeated `retry_key` gives the first submission.

        `among` holds the problems that the owner may name, if that is not all of them.
        This blocks for one write. If it raises a `UserError`, nothing was stored.
        """
        add = partial(
            self._store.submissions.add, owner, code=normalise(code), kind=kind, retry_key=retry_key
        )
        try:
            problem: Problem | BrokenProblem = (among or self._catalog).find(name)
        except BrokenProblem as broken:
            problem = broken
        lane = grader_of(problem).lane if isinstance(problem, Problem) else "quick"
        waiting = self.waiting_in[lane]
        self.explains.make_way_for(owner)
        waiting.add(owner)
        try:
            if isinstance(problem, BrokenProblem):
                pending = self._await(submission := add(problem.key, ""))
                if not pending.result.done():
                    self._answer(submission.id, postpone(self._store, submission, problem))
            else:
                order = self._order(owner, problem, code)
                pending = self._await(add(problem.key, problem.content_hash, along_with=order))
                if not pending.result.done():
                    self._begin(pending.submission.id, owner, problem)
        except BaseException:
            waiting.remove(owner)
            raise
        pending.result.add_done_callback(lambda _: waiting.remove(owner))
        return pending

    def withdraw(self, pending: PendingSubmission) -> None:
        """A Run's caller has gone. Unless another waits for it, or it is judged, it is deleted."""
        run = pending.submission
        with self._lock:
            pending.callers -= 1
            if pending.callers > 0:
                return
            if work := self._in_line.get(run.id):
                work.cancel()
        if self._store.runs.drop(run.owner, run.id):
            self._answer(run.id, None)

    def experiment(self, owner: str, work: Callable[[], T], lane: Lane = "quick") -> Future[T]:
        """Run sandbox work that is not stored, out of the same share. This never blocks."""
        self.waiting_in[lane].add(owner)
        done = self._threads[lane].submit(owner, work)
        done.add_done_callback(lambda _: self.waiting_in[lane].remove(owner))
        return done

    def sweep(self, older_than: timedelta = timedelta()) -> None:
        """Delete old Runs, count storage, and take up whatever still waits, however it was left."""
        self._store.runs.expire()
        self._store.unvouched.recount()
        self._collect(list(self._pending))
        submissions, before = self._store.submissions, datetime.now(UTC) - older_than
        for key in submissions.problems_waited_for():
            try:
                problem = self._catalog.find(key)
            except (UnknownProblem, BrokenProblem) as cause:
                # Only this server's own callers: another server may have the problem.
                for each, _ in submissions.waiting(key, before=before, among=list(self._pending)):
                    if submission := submissions.if_waiting(each):
                        self._answer(each, postpone(self._store, submission, cause))
            else:
                self._resume(submissions.waiting(key, before=before, limit=_SWEPT_AT_ONCE), problem)

    def get_ready_for(self, library: Library) -> str | None:
        """Start to load it, since its code will soon come. Says why that can't be judged, if so."""
        if not (runtime := RUNTIMES[library]).is_installed:
            return str(RuntimeMissing(runtime))
        if runtime is not NUMPY:
            self._sandbox.prepare(runtime)
        return None

    def trouble(self) -> str | None:
        """Why what is handed in now would get no verdict. Raises `StoreUnavailable`."""
        self._store.database.check_writable()
        if self._unrecorded and self._store.submissions.if_waiting(self._unrecorded):
            return "A verdict could not be stored. Is the disk full?"
        return None if can_run(self._sandbox) else "The sandbox can't run code."

    def close(self) -> None:
        """Finish what is being judged. The rest stays stored, for the next start."""
        self._closing.set()
        self.explains.close()
        self._sweeper.join()
        for threads in self._threads.values():
            threads.close()

    def __exit__(self, *_: object) -> None:
        self.close()

    def _order(self, owner: str, problem: Problem, code: str) -> AlongWith | None:
        """What must be committed with a new submission."""
        return None

    def _begin(self, submission_id: int, owner: str, problem: Problem) -> None:
        """See to it that a caller's submission is judged, and `_answer` called."""
        self._resume([(submission_id, owner)], problem)

    def _resume(self, waiting: Collection[tuple[int, str]], problem: Problem) -> None:
        threads = self._threads[grader_of(problem).lane]
        with self._lock:
            for each, owner in waiting:
                if each not in self._in_line:
                    work = threads.submit(owner, partial(self._judge, each, problem))
                    self._in_line[each] = work
                    work.add_done_callback(partial(self._in_line.pop, each))

    def _judge(self, submission_id: int, problem: Problem) -> None:
        try:
            if (submission := self._store.submissions.if_waiting(submission_id)) is None:
                return self._collect([submission_id])
            started = time.perf_counter()
            try:
                result = judge_submission(self._store, self._sandbox, problem, submission)
            except CannotJudge as cause:
                return self._answer(submission_id, postpone(self._store, submission, cause))
            self._answer(submission_id, result)
            note_verdict(submission, result, time.perf_counter() - started)
        except Exception:
            self._unrecorded = submission_id
            log.exception("Submission %d has no verdict, and will be tried again", submission_id)

    def _await(self, submission: StoredSubmission) -> PendingSubmission:
        pending = PendingSubmission(submission)
        if submission.verdict and (result := self._store.submissions.result(submission)):
            pending.result.set_result(result)
            return pending
        with self._lock:
            pending = self._pending.setdefault(submission.id, pending)
            pending.callers += 1
        return pending

    def _answer(self, submission_id: int, result: Result | None) -> None:
        with self._lock:
            pending = self._pending.pop(submission_id, None)
        if pending and result:
            pending.result.set_result(result)
        elif pending:
            pending.result.set_exception(UserError("This was deleted before it was judged."))

    def _collect(self, ids: Collection[int]) -> None:
        """Answer for those that another process has judged or deleted."""
        if ids:
            for each, result in self._store.submissions.settled(ids).items():
                self._answer(each, result)

    def _keep_sweeping(self) -> None:
        older_than = timedelta()  # At first, all that the last process left.
        while not self._closing.is_set():
            try:
                self.sweep(older_than)
                older_than = timedelta(seconds=SWEEP_SECONDS)
            except StoreUnavailable as error:
                log.warning("Waiting for the database: %s", error)
            except Exception:
                log.exception("Looking for what waits failed")
            self._closing.wait(SWEEP_SECONDS)
