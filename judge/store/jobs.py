"""What web processes and workers tell each other through PostgreSQL: jobs, verdicts, presence.

The submissions table is the truth. A job only says that one of its rows needs a verdict, so it
does no harm for a job to run twice, and one that is lost is made again.
"""

import asyncio
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, NamedTuple, cast

import psycopg
import sqlalchemy as sa
from pgqueuer import PsycopgDriver, Queries
from pgqueuer.db import SyncPsycopgDriver
from pgqueuer.queries import SyncQueries

from judge.models.library import Library
from judge.models.problem import Lane
from judge.models.result import Result
from judge.store.database import Database
from judge.store.owners import is_guest
from judge.store.postgres import PostgresDatabase
from judge.store.submissions import result_from

ACCOUNTS, GUESTS = ENTRYPOINTS = ("accounts", "guests")
"""Apart, so that a worker which is full of guests' jobs still takes those of accounts."""

_VERDICT_CHANNEL = "mljudge_verdicts"
_MAX_NOTICE_BYTES = 7999  # PostgreSQL's limit.
_NOTIFY = sa.select(sa.func.pg_notify(_VERDICT_CHANNEL, sa.bindparam("notice", type_=sa.Text)))

_workers = sa.Table(
    "queue_workers",
    sa.MetaData(),
    sa.Column("backend", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
    sa.Column("versions", sa.ARRAY(sa.Text), nullable=False),
    prefixes=["UNLOGGED"],
)
# A worker that is killed loses its connection at once. One that hangs stops reporting.
_IS_ALIVE = (_workers.c.seen_at > sa.func.now() - timedelta(seconds=20)) & _workers.c.backend.in_(
    sa.select(sa.table("pg_stat_activity", sa.column("pid")))
)
_queued = sa.table("pgqueuer", sa.column("dedupe_key"))
_IS_DUE = sa.text("status IN ('queued', 'picked')")


class Job(NamedTuple):
    submission: int
    owner: str
    problem: str
    content_hash: str
    library: Library = "numpy"
    lane: Lane = "quick"


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = cast(PostgresDatabase, database)
        with database.write() as connection:
            _workers.create(connection, checkfirst=True)
            asyncio.run(self._install_pgqueuer())

    def add(self, jobs: Sequence[Job]) -> None:
        with self._database.write("jobs") as connection:
            enqueue(connection, jobs)

    def lacking(self, submissions: Sequence[int], content_hash: str) -> list[int]:
        """Those that have no job for this version of their problem."""
        keys = {_key_of(each, content_hash): each for each in submissions}
        query = sa.select(_queued.c.dedupe_key).where(_queued.c.dedupe_key.in_(keys), _IS_DUE)
        queued = set(self._database.column(query)) if keys else ()
        return [each for key, each in keys.items() if key not in queued]

    @contextmanager
    def listening(self) -> Iterator[Callable[[float], Iterator[tuple[int, Result | None]]]]:
        """Gives a way to hear, for some seconds, what is judged: with its Result, if that fits."""

        def listen(seconds: float) -> Iterator[tuple[int, Result | None]]:
            for notice in connection.notifies(timeout=seconds):
                number, _, result = notice.payload.partition(" ")
                yield int(number), result_from(result) if result else None

        with self._database.connect() as connection:
            connection.execute(f"LISTEN {_VERDICT_CHANNEL}")
            yield listen

    def report(self, backend: int, versions: set[str]) -> None:
        """Say that the worker on that connection is alive, and its versions and libraries."""
        row = {"backend": backend, "seen_at": sa.func.now(), "versions": sorted(versions)}
        stale = ~_IS_ALIVE | (_workers.c.backend == backend)
        with self._database.write("workers") as connection:
            connection.execute(sa.delete(_workers).where(stale))
            connection.execute(sa.insert(_workers).values(row))

    def versions_judged(self) -> set[str]:
        """By the workers that are running now."""
        query = sa.select(sa.func.unnest(_workers.c.versions)).where(_IS_ALIVE).distinct()
        return set(self._database.column(query))

    async def connect(self) -> psycopg.AsyncConnection[Any]:
        """For pgqueuer. A crash may undo its bookkeeping: then a job runs again, to no effect."""
        connection = await psycopg.AsyncConnection.connect(self._database.conninfo, autocommit=True)
        await connection.execute("SET synchronous_commit = off")
        return connection

    async def _install_pgqueuer(self) -> None:
        async with await self.connect() as connection:
            queries = Queries(PsycopgDriver(connection))
            await (queries.upgrade() if await queries.schema_is_installed() else queries.install())


def entrypoint_for(owner: str) -> str:
    return GUESTS if is_guest(owner) else ACCOUNTS


def in_library(entrypoint: str, library: Library) -> str:
    """Apart again, so that a worker is offered only the jobs whose library it has."""
    return entrypoint if library == "numpy" else f"{entrypoint} {library}"


def in_lane(entrypoint: str, lane: Lane) -> str:
    """And again, so that a worker which is full of long jobs still takes quick ones."""
    return entrypoint if lane == "quick" else f"{lane} {entrypoint}"


def _entrypoint_of(job: Job) -> str:
    return in_library(in_lane(entrypoint_for(job.owner), job.lane), job.library)


def _key_of(submission: int, content_hash: str) -> str:
    return f"{submission} {content_hash}"


def enqueue(connection: sa.Connection, jobs: Sequence[Job]) -> None:
    """Within the caller's transaction. It skips those that are in the queue already."""
    driver = cast(psycopg.Connection[Any], connection.connection.driver_connection)
    SyncQueries(SyncPsycopgDriver(driver)).enqueue(
        [_entrypoint_of(job) for job in jobs],
        [json.dumps(job).encode() for job in jobs],
        priority=[0] * len(jobs),
        dedupe_key=[_key_of(job.submission, job.content_hash) for job in jobs],
        on_conflict="skip",
    )


def announce(result_json: str, connection: sa.Connection, submission: int) -> None:
    """Tell the web processes, once it is committed. A notice carries the Result if that fits."""
    whole = f"{submission} {result_json}"
    notice = whole if len(whole) <= _MAX_NOTICE_BYTES else str(submission)
    connection.execute(_NOTIFY, {"notice": notice})
