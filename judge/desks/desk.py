"""Where code is handed in: it is stored, then graded, and then its verdict is stored.

Routes and commands judge only through a `Desk`. On PostgreSQL, a server's is a `QueueDesk`.
"""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Self, TypeVar

from judge.desks.shares import DEFAULT_JUDGES, WAITING, Judges, Limits, Places
from judge.grading.grade import grade
from judge.packs.catalog import BrokenProblem, Catalog, UnknownProblem
from judge.problem import Problem
from judge.result import Result, Verdict
from judge.sandbox.base import Sandbox
from judge.source import normalise
from judge.store.store import Store
from judge.store.submissions import Kind, Submission

log = logging.getLogger(__name__)

T = TypeVar("T")

RETRY_PAUSES = (0.2, 1.0)
"""Seconds before each new try, when the judge itself fails. Only the last failure is a verdict."""


@dataclass(frozen=True)
class Ticket:
    id: int
    """The submission's, for `store.submissions.get` once the caller has stopped waiting."""
    result: Future[Result]
    """It cannot be cancelled, so `asyncio.wait_for(asyncio.wrap_future(...), 30)` is safe."""


def grade_submission(sandbox: Sandbox, problem: Problem, submission: Submission) -> Result:
    return grade(sandbox, problem, submission.code, hidden=submission.kind == "submit")


class Desk:
    """Close it before the store and the sandbox, which it uses but does not own."""

    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        sandbox: Sandbox,
        *,
        judges: int = DEFAULT_JUDGES,
        waiting: Limits = WAITING,
    ) -> None:
        self.places = Places(waiting)
        self._store = store
        self._catalog = catalog
        self._sandbox = sandbox
        self._judges = Judges(judges)
        self._tickets: dict[int, Ticket] = {}
        self._lock = threading.Lock()

    def judge(self, owner: str, problem: Problem, code: str, kind: Kind) -> Result:
        """Judge in this thread, as a command does. Raises `UserError` on code that is refused."""
        submission = self._store.ledger.add(owner, problem, normalise(code), kind)
        result = grade_submission(self._sandbox, problem, submission)
        return self._record(submission, problem, result)

    def hand_in(
        self, owner: str, problem: Problem, code: str, kind: Kind, retry_key: str | None = None
    ) -> Ticket:
        """Store the code and judge it in the background, as a route does.

        This blocks for one write. A repeated `retry_key` gives the first submission's ticket.
        Raises `ShareUsedUp`, `DeskBusy`, `RetryKeyReused`, `SourceTooLarge` or another `UserError`.
        """
        self.places.take(owner)
        try:
            submission = self._add(owner, problem, normalise(code), kind, retry_key)
            ticket = self._ticket_for(submission, problem)
        except BaseException:
            self.places.give_back(owner)
            raise
        ticket.result.add_done_callback(lambda _: self.places.give_back(owner))
        return ticket

    def experiment(self, owner: str, work: Callable[[], T]) -> Future[T]:
        """Run sandbox work that is not stored, out of the same share. This never blocks."""
        self.places.take(owner)
        done = self._judges.submit(owner, work)
        done.add_done_callback(lambda _: self.places.give_back(owner))
        return done

    def resume(self) -> list[Ticket]:
        """Take up what a stopped process left unjudged. A server calls this as it starts."""
        tickets = []
        for submission in self._store.submissions.unjudged():
            try:
                tickets.append(self._ticket_for(submission, self._catalog.find(submission.problem)))
            except (UnknownProblem, BrokenProblem):
                continue  # It waits for a server that has its problem in working order.
        return tickets

    def trouble(self) -> str | None:
        """Why what is handed in now would get no verdict. Raises `StoreUnavailable`."""
        from judge.sandbox.selfcheck import can_run

        self._store.submissions.history("", limit=1)
        return None if can_run(self._sandbox) else "The sandbox can't run code."

    def close(self) -> None:
        """Finish what is being judged. The rest stays stored, for the next `resume`."""
        self._judges.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _add(
        self, owner: str, problem: Problem, code: str, kind: Kind, retry_key: str | None
    ) -> Submission:
        return self._store.ledger.add(owner, problem, code, kind, retry_key)

    def _ticket_for(self, submission: Submission, problem: Problem) -> Ticket:
        ticket = Ticket(submission.id, Future())
        ticket.result.set_running_or_notify_cancel()
        if submission.verdict and (result := self._store.submissions.result(submission)):
            ticket.result.set_result(result)
            return ticket
        with self._lock:
            issued = self._tickets.setdefault(submission.id, ticket)
        if issued is ticket:
            self._seek_verdict(submission, problem)
        return issued

    def _answer(self, submission_id: int, outcome: Result | Exception) -> None:
        with self._lock:
            ticket = self._tickets.pop(submission_id, None)
        if ticket and isinstance(outcome, Exception):
            ticket.result.set_exception(outcome)
        elif ticket and isinstance(outcome, Result):
            ticket.result.set_result(outcome)

    def _seek_verdict(self, submission: Submission, problem: Problem) -> None:
        """See to it that `_answer` is called."""
        self._judges.submit(submission.owner, partial(self._work, submission, problem))

    def _work(self, submission: Submission, problem: Problem) -> None:
        from judge.desks.telemetry import note_verdict

        try:
            started = time.perf_counter()
            result = grade_submission(self._sandbox, problem, submission)
            for pause in RETRY_PAUSES:
                if result.verdict is Verdict.JUDGE_ERROR:
                    time.sleep(pause)
                    result = grade_submission(self._sandbox, problem, submission)
            self._answer(submission.id, self._record(submission, problem, result))
            note_verdict(submission, result, time.perf_counter() - started)
        except Exception as error:
            log.exception("Submission %d has no verdict until the next start", submission.id)
            self._answer(submission.id, error)

    def _record(self, submission: Submission, problem: Problem, result: Result) -> Result:
        if self._store.ledger.record(submission.id, result, problem.content_hash):
            return result
        # Another process took it up meanwhile, and the first verdict stands.
        return self._store.submissions.result(submission) or result
