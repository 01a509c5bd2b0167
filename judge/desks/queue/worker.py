"""Takes jobs from the queue, judges them, and stores their verdicts."""

import asyncio
import json
import logging
import time
from contextlib import AsyncExitStack, suppress
from datetime import timedelta
from functools import partial
from typing import cast

import psycopg
from pgqueuer import Job, PsycopgDriver, Queries, RetryRequested
from pgqueuer.errors import FailingListenerError

from judge.desks.desk import RETRY_PAUSES, grade_submission
from judge.desks.queue import jobs
from judge.desks.queue.manager import BATCH, Driver, Manager, NarrowQueries
from judge.desks.shares import DEFAULT_JUDGES, Judges
from judge.desks.telemetry import note_verdict
from judge.packs.catalog import BrokenProblem, Catalog, UnknownProblem
from judge.problem import Problem
from judge.result import Verdict
from judge.sandbox.base import Sandbox
from judge.sandbox.selfcheck import can_run
from judge.store.database import StoreUnavailable
from judge.store.postgres import PostgresDatabase
from judge.store.store import Store

log = logging.getLogger(__name__)

PRESUMED_DEAD_AFTER = timedelta(seconds=6)
"""A job whose worker is silent for this long goes to another."""

_PAUSE = timedelta(seconds=1)
_POLL = timedelta(seconds=0.2)  # For retries and dead workers' jobs, which send no notice.
_SIGN_IN_SECONDS = 3


class Worker:
    """It uses the store and the sandbox, and leaves closing them to its maker."""

    def __init__(
        self, store: Store, catalog: Catalog, sandbox: Sandbox, *, judges: int = DEFAULT_JUDGES
    ) -> None:
        self._store = store
        self._database = cast(PostgresDatabase, store.database)
        self._catalog = catalog
        self._sandbox = sandbox
        self._judges = Judges(judges)
        self._versions: set[str] = set()
        self._stopping = asyncio.Event()
        jobs.install(self._database)

    async def run(self) -> None:
        """Until `stop`, through any number of restarts of PostgreSQL."""
        try:
            while not self._stopping.is_set():
                try:
                    await self._work_while_connected()
                except* (psycopg.OperationalError, FailingListenerError) as errors:
                    log.warning("Waiting for the database: %s", errors.exceptions[0])
                    await self._rest(_PAUSE.total_seconds())
        finally:
            self._judges.close()

    def stop(self) -> None:
        """Finish what is being judged, and hand the rest back. Call it on `run`'s event loop."""
        self._stopping.set()

    async def _work_while_connected(self) -> None:
        async with AsyncExitStack() as stack:
            connect = partial(
                psycopg.AsyncConnection.connect, self._database.conninfo, autocommit=True
            )
            asking = await stack.enter_async_context(await connect())
            listening = await stack.enter_async_context(await connect())
            # A crash may undo this bookkeeping. Then a job runs again and finds its verdict.
            await asking.execute("SET synchronous_commit = off")
            await Queries(PsycopgDriver(asking)).upgrade()
            manager = Manager(NarrowQueries(Driver(asking, listening)), judges=self._judges)
            await self._sign_in(manager)
            log.info("ready", extra={"fields": {"problems": len(self._versions)}})
            async with asyncio.TaskGroup() as group:
                group.create_task(self._keep_signing_in(manager))
                await manager.run(
                    dequeue_timeout=_POLL,
                    batch_size=BATCH,
                    heartbeat_timeout=PRESUMED_DEAD_AFTER,
                    shutdown_on_listener_failure=True,
                    log_aggregation_interval=timedelta(),
                )

    async def _keep_signing_in(self, manager: Manager) -> None:
        while not await self._rest(_SIGN_IN_SECONDS):
            await self._sign_in(manager)
        manager.shutdown.set()

    async def _sign_in(self, manager: Manager) -> None:
        """Follow edits to the problems, and tell the web processes which versions are judged."""
        self._versions = await asyncio.to_thread(self._judgeable_versions)
        manager.ask_for(self._versions, self._take)
        await manager.queries.driver.execute(jobs.SIGN_IN, sorted(self._versions))

    def _judgeable_versions(self) -> set[str]:
        if can_run(self._sandbox):
            return jobs.versions_in(self._catalog)
        log.error("The sandbox can't run code, so this worker takes no jobs")
        return set()

    async def _rest(self, seconds: float) -> bool:
        """Whether it is time to stop."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stopping.wait(), seconds)
        return self._stopping.is_set()

    async def _take(self, job: Job) -> None:
        order = jobs.Order(*json.loads(job.payload or b""))
        work = partial(self._judge, order, job.attempts)
        try:
            await asyncio.wrap_future(self._judges.submit(order.owner, work))
        except StoreUnavailable as error:
            raise RetryRequested(_PAUSE, str(error)) from None

    def _judge(self, order: jobs.Order, earlier_tries: int) -> None:
        if self._stopping.is_set():
            raise RetryRequested(reason="The worker is stopping.")
        started = time.perf_counter()
        submission = self._store.submissions.if_unjudged(order.submission)
        if submission is None:
            return
        problem = self._problem_of(order)
        result = grade_submission(self._sandbox, problem, submission)
        if result.verdict is Verdict.JUDGE_ERROR:
            if earlier_tries < len(RETRY_PAUSES):
                raise RetryRequested(timedelta(seconds=RETRY_PAUSES[earlier_tries]), result.message)
            # With a sound sandbox, the fault is the problem's, and more tries would not help.
            if not can_run(self._sandbox):
                raise RetryRequested(_PAUSE, result.message)
        announce = partial(jobs.announce, result)
        if self._store.ledger.record(submission.id, result, problem.content_hash, announce):
            note_verdict(submission, result, time.perf_counter() - started)

    def _problem_of(self, order: jobs.Order) -> Problem:
        with suppress(UnknownProblem, BrokenProblem):
            if jobs.version_of(problem := self._catalog.find(order.problem)) == order.version:
                return problem
        raise RetryRequested(_PAUSE, "This worker's copy of the problem has changed.")
