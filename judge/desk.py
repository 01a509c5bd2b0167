"""Where code is handed in: it is stored, then graded, and then its verdict is stored.

Routes and commands judge only through a `Desk`, so a queue can take the place of its threads.
"""

import logging
import os
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Self

from judge.catalog import BrokenProblem, Catalog, UnknownProblem
from judge.errors import UserError
from judge.grade import grade
from judge.problem import Problem
from judge.result import Result
from judge.sandbox.base import Sandbox
from judge.source import normalise
from judge.store.store import Store
from judge.store.submissions import Kind, Submission

log = logging.getLogger(__name__)


class DeskBusy(UserError):
    """Too many submissions are waiting. This one was not stored."""

    def __init__(self) -> None:
        super().__init__("The judge is busy. Try again in a few seconds.")


@dataclass(frozen=True)
class Ticket:
    id: int
    """The submission's, for `store.submissions.get` once the caller has stopped waiting."""
    result: Future[Result]
    """It cannot be cancelled, so `asyncio.wait_for(asyncio.wrap_future(...), 30)` is safe."""


class Desk:
    """Close it before the store and the sandbox, which it uses but does not own."""

    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        sandbox: Sandbox,
        *,
        judges: int | None = None,
        max_waiting: int = 1000,
    ) -> None:
        self._store = store
        self._catalog = catalog
        self._sandbox = sandbox
        # At least four, so that one endless loop holds up nobody on a small machine.
        self._pool = ThreadPoolExecutor(judges or max(4, os.cpu_count() or 1), "judge")
        self._max_waiting = max_waiting
        self._waiting: dict[int, Ticket] = {}
        self._lock = threading.Lock()

    def judge(self, owner: str, problem: Problem, code: str, kind: Kind) -> Result:
        """Judge in this thread, as a command does. Raises `UserError` on code that is refused."""
        submission = self._store.ledger.add(owner, problem, normalise(code), kind)
        return self._settle(submission, problem)

    def hand_in(
        self, owner: str, problem: Problem, code: str, kind: Kind, retry_key: str | None = None
    ) -> Ticket:
        """Store the code and judge it in the background, as a route does.

        This blocks for one write. A repeated `retry_key` gives the first submission's ticket.
        Raises `DeskBusy`, `RetryKeyReused`, `SourceTooLarge` or another `UserError`.
        """
        if len(self._waiting) >= self._max_waiting:
            raise DeskBusy
        submission = self._store.ledger.add(owner, problem, normalise(code), kind, retry_key)
        return self._enqueue(submission, problem)

    def resume(self) -> list[Ticket]:
        """Take up what a stopped process left unjudged. A server calls this as it starts."""
        tickets = []
        for submission in self._store.submissions.unjudged():
            try:
                tickets.append(self._enqueue(submission, self._catalog.find(submission.problem)))
            except (UnknownProblem, BrokenProblem):
                continue  # It waits for a server that has its problem in working order.
        return tickets

    def close(self) -> None:
        """Finish what is being judged. The rest stays stored, for the next `resume`."""
        self._pool.shutdown(cancel_futures=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _enqueue(self, submission: Submission, problem: Problem) -> Ticket:
        with self._lock:
            if submission.id in self._waiting:
                return self._waiting[submission.id]
            ticket = Ticket(submission.id, Future())
            ticket.result.set_running_or_notify_cancel()
            if submission.verdict and (result := self._store.submissions.result(submission)):
                ticket.result.set_result(result)
            else:
                self._pool.submit(self._work, ticket, submission, problem)
                self._waiting[submission.id] = ticket
            return ticket

    def _work(self, ticket: Ticket, submission: Submission, problem: Problem) -> None:
        try:
            ticket.result.set_result(self._settle(submission, problem))
        except Exception as error:
            log.exception("Submission %d has no verdict until the next start", submission.id)
            ticket.result.set_exception(error)
        finally:
            with self._lock:
                del self._waiting[submission.id]

    def _settle(self, submission: Submission, problem: Problem) -> Result:
        result = grade(self._sandbox, problem, submission.code, hidden=submission.kind == "submit")
        if self._store.ledger.record(submission.id, result, problem.content_hash):
            return result
        # Another process took it up meanwhile, and the first verdict stands.
        return self._store.submissions.result(submission) or result
