"""A server's queue on PostgreSQL: workers judge, and it waits for their verdicts."""

import logging
import threading
import time
from collections import deque
from collections.abc import Collection
from contextlib import suppress

import psycopg

from judge.catalog.catalog import BrokenProblem, Catalog, UnknownProblem
from judge.grading.graders import grader_of
from judge.grading.library import library_of
from judge.models.library import Library
from judge.models.problem import Problem
from judge.models.result import Result
from judge.queue.judging import CannotJudge, postpone
from judge.queue.submit import Queue
from judge.sandbox.base import RuntimeMissing, Sandbox
from judge.sandbox.runtimes import RUNTIMES
from judge.store.database import StoreUnavailable
from judge.store.jobs import Job, Jobs, enqueue
from judge.store.store import Store
from judge.store.submissions import AlongWith

log = logging.getLogger(__name__)

_LISTEN_SECONDS = 0.2
_POLL_SECONDS = 1


class PostgresQueue(Queue):
    """Its own threads run only custom input, pictures and explains."""

    def __init__(self, store: Store, catalog: Catalog, sandbox: Sandbox) -> None:
        self._jobs = Jobs(store.database)
        # A quick worker's notice can come before anyone waits for it.
        self._heard: deque[int] = deque(maxlen=256)
        super().__init__(store, catalog, sandbox)
        self._listener = threading.Thread(target=self._keep_listening, name="verdicts")
        self._listener.start()

    def trouble(self) -> str | None:
        if not (judged := self._jobs.versions_judged()):
            return "No worker is judging. Start one with `mljudge worker`."
        if missing := versions_in(self._catalog) - judged:
            return f"No worker has this server's version of {len(missing)} of its problems."
        return super().trouble()

    def get_ready_for(self, library: Library) -> str | None:
        if library == "numpy" or not (judged := self._jobs.versions_judged()) or library in judged:
            return None
        return f"No worker can judge this. {RuntimeMissing(RUNTIMES[library])}"

    def close(self) -> None:
        super().close()
        self._listener.join()

    def _order(self, owner: str, problem: Problem, code: str) -> AlongWith:
        return lambda connection, added: enqueue(connection, [_job(added, owner, problem, code)])

    def _begin(self, submission_id: int, owner: str, problem: Problem) -> None:
        if submission_id in self._heard:
            self._collect([submission_id])
        elif pending := self._pending.get(submission_id):
            submission = pending.submission
            if lack := self.get_ready_for(library_of(submission.code, problem)):
                self._answer(submission_id, postpone(self._store, submission, CannotJudge(lack)))

    def _resume(self, waiting: Collection[tuple[int, str]], problem: Problem) -> None:
        # Nearly all have their job. Only the others' code is read, to tell its library.
        unqueued = self._jobs.lacking([each for each, _ in waiting], problem.content_hash)
        if lost := list(filter(None, map(self._store.submissions.if_waiting, unqueued))):
            self._jobs.add([_job(each.id, each.owner, problem, each.code) for each in lost])

    def _keep_listening(self) -> None:
        while not self._closing.is_set():
            try:
                self._listen()
            except (psycopg.OperationalError, StoreUnavailable) as error:
                log.warning("Waiting for the database: %s", error)
            except Exception:
                log.exception("Listening for verdicts failed")
            self._closing.wait(_POLL_SECONDS)

    def _listen(self) -> None:
        polled = 0.0
        with self._jobs.listening() as listen:
            while not self._closing.is_set():
                # Notices are lost with a connection, and a command's verdict sends none.
                if time.monotonic() - polled > _POLL_SECONDS:
                    polled = time.monotonic()
                    self._collect(list(self._pending))
                for submission_id, result in listen(_LISTEN_SECONDS):
                    self._hear(submission_id, result)

    def _hear(self, submission_id: int, result: Result | None) -> None:
        self._heard.append(submission_id)
        if result:
            self._answer(submission_id, result)
        elif submission_id in self._pending:
            self._collect([submission_id])


def versions_in(catalog: Catalog) -> set[str]:
    versions = set()
    for summary in catalog.summaries():
        with suppress(UnknownProblem, BrokenProblem):  # It may have been edited just now.
            versions.add(f"{summary.key}@{catalog.find(summary.key).content_hash}")
    return versions


def _job(submission_id: int, owner: str, problem: Problem, code: str) -> Job:
    library, lane = library_of(code, problem), grader_of(problem).lane
    return Job(submission_id, owner, problem.key, problem.content_hash, library, lane)
