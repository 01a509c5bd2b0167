"""What web processes and workers agree on: a job, who may take it, and who is there to.

The submissions table is the truth. A job only says that one of its rows needs a verdict, so it
does no harm for a job to run twice, and one that is lost is made again.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Self, cast

from pgqueuer.adapters.persistence.qb import QueryBuilderEnvironment
from pgqueuer.db import SyncPsycopgDriver
from pgqueuer.queries import SyncQueries

from judge.packs.catalog import BrokenProblem, Catalog, UnknownProblem
from judge.problem import Problem
from judge.result import Result
from judge.store.database import Database, Plain
from judge.store.owners import is_guest
from judge.store.postgres import PlainPostgres
from judge.store.submissions import result_json

VERDICT_CHANNEL = "mljudge_verdicts"
_MAX_NOTICE_BYTES = 7999  # PostgreSQL's limit.

_WORKERS_TABLE = """
    CREATE UNLOGGED TABLE queue_workers
        (backend integer PRIMARY KEY, seen_at timestamptz NOT NULL, versions text[] NOT NULL)
"""
SIGN_IN = """
    INSERT INTO queue_workers VALUES (pg_backend_pid(), now(), $1)
    ON CONFLICT (backend) DO UPDATE SET seen_at = now(), versions = $1
"""
# A worker that is killed loses its connection at once. One that hangs stops signing in.
_IS_ALIVE = "seen_at > now() - interval '20 s' AND backend IN (SELECT pid FROM pg_stat_activity)"
_TIDY = f"""
    DELETE FROM queue_workers WHERE NOT ({_IS_ALIVE});
    DELETE FROM pgqueuer_log WHERE created < now() - interval '10 min';
    DELETE FROM pgqueuer WHERE heartbeat < now() - interval '1 min' AND NOT EXISTS (
        SELECT FROM submissions
        WHERE id = split_part(dedupe_key, ' ', 1)::bigint AND verdict IS NULL
    )
"""


class Order(NamedTuple):
    """A job's payload."""

    submission: int
    owner: str
    problem: str
    version: str

    @classmethod
    def of(cls, submission: int, owner: str, problem: Problem) -> Self:
        return cls(submission, owner, problem.key, version_of(problem))


def version_of(problem: Problem) -> str:
    return f"{problem.key}@{problem.content_hash}"


def versions_in(catalog: Catalog) -> set[str]:
    versions = set()
    for summary in catalog.summaries():
        with suppress(UnknownProblem, BrokenProblem):  # It may have been edited just now.
            versions.add(version_of(catalog.find(summary.key)))
    return versions


def entrypoint(version: str, *, for_guests: bool) -> str:
    """A worker is given only the jobs of the entrypoints that it asks for."""
    return f"{'guests' if for_guests else 'accounts'} {version}"


def install(database: Database) -> None:
    with database.write() as connection:
        if not connection.exec_driver_sql("SELECT to_regclass('queue_workers')").scalar():
            builder = QueryBuilderEnvironment()
            connection.exec_driver_sql(builder.build_install_query())
            connection.exec_driver_sql(builder.build_optimize_autovacuum_query())
            connection.exec_driver_sql(_WORKERS_TABLE)


def enqueue(transaction: Plain, orders: Sequence[Order]) -> None:
    """Skips those that have a job already."""
    SyncQueries(SyncPsycopgDriver(cast(PlainPostgres, transaction).connection)).enqueue(
        [entrypoint(order.version, for_guests=is_guest(order.owner)) for order in orders],
        [json.dumps(order).encode() for order in orders],
        priority=[0] * len(orders),
        dedupe_key=[f"{order.submission} {order.version}" for order in orders],
        on_conflict="skip",
    )


def announce(result: Result, transaction: Plain, submission: int) -> None:
    """Tell the web processes, once it is committed. A notice carries the Result if that fits."""
    whole = f"{submission} {result_json(result)}"
    notice = whole if len(whole) <= _MAX_NOTICE_BYTES else str(submission)
    transaction.run(f"SELECT pg_notify('{VERDICT_CHANNEL}', :notice)", {"notice": notice})


def versions_judged(database: Database) -> set[str]:
    """By the workers that are running now."""
    query = f"SELECT DISTINCT unnest(versions) FROM queue_workers WHERE {_IS_ALIVE}"
    with database.read() as connection:
        return set(connection.exec_driver_sql(query).scalars())


def tidy(database: Database) -> None:
    """Forget dead workers, pgqueuer's old log, and jobs for versions that nobody came to judge."""
    with database.read() as connection:
        connection.exec_driver_sql(_TIDY)
