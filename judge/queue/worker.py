"""`mljudge worker`: takes jobs from PostgreSQL, judges them, and stores their verdicts."""

import asyncio
import gc
import json
import logging
import signal
import time
from contextlib import suppress
from datetime import timedelta
from functools import partial
from itertools import product

import pgqueuer
import psycopg
import uvloop
from pgqueuer import Queries, RetryRequested
from pgqueuer.errors import FailingListenerError

from judge.catalog.catalog import BrokenProblem, Catalog, UnknownProblem
from judge.errors import UserError
from judge.models.library import LIBRARIES
from judge.models.problem import Problem
from judge.queue.judging import CannotJudge, judge_submission
from judge.queue.manager import BATCH, FairQueueManager, TwoConnectionDriver
from judge.queue.postgres import versions_in
from judge.queue.shares import DEFAULT_JUDGES, judges_by_lane
from judge.queue.telemetry import note_verdict
from judge.sandbox.base import Sandbox
from judge.sandbox.runtimes import RUNTIMES
from judge.sandbox.selfcheck import can_run, find_breaches
from judge.sandbox.start import start_sandbox
from judge.store.database import StoreUnavailable
from judge.store.jobs import ENTRYPOINTS, Job, Jobs, announce, in_lane, in_library
from judge.store.store import Store

log = logging.getLogger(__name__)

PRESUMED_DEAD_AFTER = timedelta(seconds=6)
"""A job whose worker is silent for this long goes to another."""

_PAUSE = timedelta(seconds=1)
_POLL = timedelta(seconds=0.2)  # For jobs handed back and dead workers' jobs, which send no notice.
_REPORT_SECONDS = 3
# A job for a version that this worker lacks is handed back so often, then left to its server.
_OFFERS = 20
_DATABASE_IS_AWAY = (psycopg.OperationalError, FailingListenerError, StoreUnavailable)


def run_worker(packs: list[str], judges: int) -> None:
    async def until_signalled() -> None:
        for each in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(each, worker.stop)
        await worker.run()

    catalog = Catalog(packs)
    with start_sandbox() as sandbox, Store() as store:
        if breaches := find_breaches(sandbox, catalog.secret_files()):
            found = "".join(f"\n  {breach}" for breach in breaches)
            raise UserError(f"Refusing to judge, because code would not be confined:{found}")
        worker = Worker(store, catalog, sandbox, judges=judges)
        gc.freeze()
        uvloop.run(until_signalled())


class Worker:
    """It uses the store and the sandbox, and leaves closing them to its maker."""

    def __init__(
        self, store: Store, catalog: Catalog, sandbox: Sandbox, *, judges: int = DEFAULT_JUDGES
    ) -> None:
        self._store = store
        self._catalog = catalog
        self._sandbox = sandbox
        self.jobs = Jobs(store.database)
        self._threads = judges_by_lane(judges)
        self._stopping = asyncio.Event()
        self._libraries = [each for each in LIBRARIES if RUNTIMES[each].is_installed]
        self._entrypoints = [
            in_library(in_lane(name, lane), library)
            for name, lane, library in product(ENTRYPOINTS, self._threads, self._libraries)
        ]

    async def run(self) -> None:
        """Until `stop`, through any number of restarts of PostgreSQL or faults of the sandbox."""
        try:
            while not self._stopping.is_set():
                try:
                    if await asyncio.to_thread(self._has_a_sound_sandbox):
                        await self._work()
                except* _DATABASE_IS_AWAY as errors:
                    log.warning("Waiting for the database: %s", errors.exceptions[0])
                await self._rest(_PAUSE.total_seconds())
        finally:
            for threads in self._threads.values():
                threads.close()

    def stop(self) -> None:
        """Finish what is being judged, and hand the rest back. Call it on `run`'s event loop."""
        self._stopping.set()

    async def _work(self) -> None:
        async with await self.jobs.connect() as asking, await self.jobs.connect() as listening:
            queries = Queries(TwoConnectionDriver(asking, listening))
            manager = FairQueueManager(queries, threads=self._threads)
            for name in self._entrypoints:
                manager.entrypoint(name, accepts_context=False)(self._take)
            log.info("ready")
            async with asyncio.TaskGroup() as group:
                group.create_task(self._keep_reporting(manager, queries, asking.info.backend_pid))
                await manager.run(
                    dequeue_timeout=_POLL,
                    batch_size=BATCH,
                    heartbeat_timeout=PRESUMED_DEAD_AFTER,
                    shutdown_on_listener_failure=True,
                    log_aggregation_interval=timedelta(),
                )

    async def _keep_reporting(
        self, manager: FairQueueManager, queries: Queries, backend: int
    ) -> None:
        """Tell the web processes which versions are judged here, for as long as any are."""
        while True:
            await asyncio.to_thread(self._report, backend)
            await queries.clear_queue_log(self._entrypoints)
            is_stopping = await self._rest(_REPORT_SECONDS)
            if is_stopping or not await asyncio.to_thread(self._has_a_sound_sandbox):
                manager.shutdown.set()
                return

    def _report(self, backend: int) -> None:
        self.jobs.report(backend, versions_in(self._catalog).union(self._libraries))

    def _has_a_sound_sandbox(self) -> bool:
        if not (is_sound := can_run(self._sandbox)):
            log.error("The sandbox can't run code, so this worker takes no jobs")
        return is_sound

    async def _rest(self, seconds: float) -> bool:
        """Whether it is time to stop."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stopping.wait(), seconds)
        return self._stopping.is_set()

    async def _take(self, queued: pgqueuer.Job) -> None:
        job = Job(*json.loads(queued.payload or b""))
        work = partial(self._judge, job, queued.attempts)
        try:
            await asyncio.wrap_future(self._threads[job.lane].submit(job.owner, work))
        except (StoreUnavailable, CannotJudge) as error:
            raise RetryRequested(_PAUSE, str(error)) from None

    def _judge(self, job: Job, earlier_offers: int) -> None:
        if self._stopping.is_set():
            raise RetryRequested(reason="The worker is stopping.")
        if (submission := self._store.submissions.if_waiting(job.submission)) is None:
            return
        if problem := self._problem_of(job):
            started = time.perf_counter()
            result = judge_submission(self._store, self._sandbox, problem, submission, announce)
            note_verdict(submission, result, time.perf_counter() - started)
        elif earlier_offers < _OFFERS:
            raise RetryRequested(_POLL, "This worker has another version of the problem.")

    def _problem_of(self, job: Job) -> Problem | None:
        with suppress(UnknownProblem, BrokenProblem):
            if (problem := self._catalog.find(job.problem)).content_hash == job.content_hash:
                return problem
        return None
