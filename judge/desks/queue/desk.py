"""The desk of a web process on PostgreSQL. Workers judge, and it waits for their verdicts."""

import logging
import threading
import time
from collections import deque
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import cast

import psycopg
from sqlalchemy import select

from judge.desks.desk import Desk, Ticket
from judge.desks.queue import jobs
from judge.desks.shares import DEFAULT_JUDGES, WAITING, Limits
from judge.errors import UserError
from judge.packs.catalog import BrokenProblem, Catalog, UnknownProblem
from judge.problem import Problem
from judge.sandbox.base import Sandbox
from judge.store.database import Plain, StoreUnavailable
from judge.store.postgres import PostgresDatabase
from judge.store.store import Store
from judge.store.submissions import Kind, Submission, result_from
from judge.store.tables import submissions, verdicts

log = logging.getLogger(__name__)

_LISTEN_SECONDS = 0.2
_POLL_SECONDS = 1
_OVERDUE = timedelta(seconds=15)


class QueueDesk(Desk):
    """Its own judges run only custom input and pictures."""

    def __init__(
        self,
        store: Store,
        catalog: Catalog,
        sandbox: Sandbox,
        *,
        judges: int = DEFAULT_JUDGES,
        waiting: Limits = WAITING,
    ) -> None:
        super().__init__(store, catalog, sandbox, judges=judges, waiting=waiting)
        self._database = cast(PostgresDatabase, store.database)
        jobs.install(self._database)
        # A quick worker's notice can come before the ticket is made.
        self._heard: deque[int] = deque(maxlen=256)
        self._closing = threading.Event()
        self._listener = threading.Thread(target=self._keep_listening, name="verdicts")
        self._listener.start()

    def resume(self) -> list[Ticket]:
        self._order_again(older_than=timedelta())
        return super().resume()

    def trouble(self) -> str | None:
        judged = jobs.versions_judged(self._database)
        if not judged:
            return "No worker is judging. Start one with `mljudge worker`."
        if missing := jobs.versions_in(self._catalog) - judged:
            return f"No worker has this server's version of {len(missing)} of its problems."
        return super().trouble()

    def close(self) -> None:
        self._closing.set()
        self._listener.join()
        super().close()

    def _add(
        self, owner: str, problem: Problem, code: str, kind: Kind, retry_key: str | None
    ) -> Submission:
        def enqueue(transaction: Plain, submission_id: int) -> None:
            jobs.enqueue(transaction, [jobs.Order.of(submission_id, owner, problem)])

        return self._store.ledger.add(owner, problem, code, kind, retry_key, along_with=enqueue)

    def _seek_verdict(self, submission: Submission, problem: Problem) -> None:
        if submission.id in self._heard:
            self._collect([submission.id])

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
        with self._database.connect() as connection:
            connection.execute(f"LISTEN {jobs.VERDICT_CHANNEL}")
            polled, swept = 0.0, time.monotonic()
            while not self._closing.is_set():
                # Notices are lost with a connection, and a command's verdict sends none.
                if time.monotonic() - polled > _POLL_SECONDS:
                    polled = time.monotonic()
                    self._collect(list(self._tickets))
                if time.monotonic() - swept > _OVERDUE.total_seconds():
                    swept = time.monotonic()
                    self._order_again(older_than=_OVERDUE)
                    jobs.tidy(self._database)
                for notice in connection.notifies(timeout=_LISTEN_SECONDS):
                    self._hear(notice.payload)

    def _hear(self, notice: str) -> None:
        number, _, result = notice.partition(" ")
        self._heard.append(submission_id := int(number))
        if submission_id not in self._tickets:
            return
        if result:
            self._answer(submission_id, result_from(result))
        else:
            self._collect([submission_id])

    def _collect(self, ids: Collection[int]) -> None:
        if not ids:
            return
        query = (
            select(submissions.c.id, verdicts.c.result)
            .outerjoin_from(submissions, verdicts)
            .where(submissions.c.id.in_(ids))
            .order_by(verdicts.c.id)
        )
        with self._database.read() as connection:
            latest = {row.id: row.result for row in connection.execute(query)}
        for each in ids:
            if each not in latest:
                self._answer(each, UserError("The submission was deleted before it was judged."))
            elif latest[each]:
                self._answer(each, result_from(latest[each]))

    def _order_again(self, *, older_than: timedelta) -> None:
        """Give what waits a job for this server's version of its problem, if it has none."""
        column = submissions.c
        query = select(column.id, column.owner, column.problem).where(
            column.verdict.is_(None), column.created_at <= datetime.now(UTC) - older_than
        )
        with self._database.read() as connection:
            waiting = connection.execute(query.order_by(column.id)).all()
        problems = {}
        for key in {row.problem for row in waiting}:
            with suppress(UnknownProblem, BrokenProblem):
                problems[key] = self._catalog.find(key)
        orders = [
            jobs.Order.of(row.id, row.owner, problems[row.problem])
            for row in waiting
            if row.problem in problems
        ]
        if orders:
            with self._database.plain_write() as transaction:
                jobs.enqueue(transaction, orders)
