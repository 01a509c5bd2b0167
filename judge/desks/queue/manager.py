"""pgqueuer, fitted to a worker that has hundreds of entrypoints and a few judges."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

import psycopg
from pgqueuer import Job, PsycopgDriver, Queries, QueueManager
from pgqueuer.ports.repository import EntrypointExecutionParameter
from pgqueuer.types import QueueEntrypoint, QueueManagerId

from judge.desks.queue import jobs
from judge.desks.shares import Judges
from judge.store.owners import is_guest

BATCH = 4

_WITH_WORK = """
    SELECT DISTINCT entrypoint FROM pgqueuer
    WHERE (status = 'queued' OR heartbeat < now() - $1::interval) AND execute_after < now()
"""


@dataclass(kw_only=True)
class Manager(QueueManager):
    """Takes no more jobs than its judges will soon start, and leaves the rest to other workers."""

    judges: Judges
    _for_accounts: set[QueueEntrypoint] = field(default_factory=set)
    _for_guests: set[QueueEntrypoint] = field(default_factory=set)

    def ask_for(self, versions: set[str], handler: Callable[[Job], Awaitable[None]]) -> None:
        self._for_accounts, self._for_guests = (
            {QueueEntrypoint(jobs.entrypoint(each, for_guests=guests)) for each in versions}
            for guests in (False, True)
        )
        for name in (self._for_accounts | self._for_guests) - self.entrypoint_registry.keys():
            self.entrypoint(name, accepts_context=False)(handler)

    def entrypoints_below_capacity_limits(self) -> set[QueueEntrypoint]:
        in_line = self.judges.owners_in_line()
        guests = sum(map(is_guest, in_line))
        wanted = set()
        if len(in_line) - guests < 2 * BATCH:
            wanted |= self._for_accounts
        if guests < 2 * BATCH:
            wanted |= self._for_guests
        return wanted

    async def _effective_dequeue_timeout(self, dequeue_timeout: timedelta) -> timedelta:
        # pgqueuer would spend three queries on shortening it, after every notice.
        return dequeue_timeout


class NarrowQueries(Queries):
    """A dequeue costs in proportion to its entrypoints, so it names only those that have work."""

    async def dequeue(
        self,
        batch_size: int,
        entrypoints: dict[QueueEntrypoint, EntrypointExecutionParameter],
        queue_manager_id: QueueManagerId,
        global_concurrency_limit: int | None,
        heartbeat_timeout: timedelta,
    ) -> list[Job]:
        rows = await self.driver.fetch(_WITH_WORK, heartbeat_timeout)
        if not (names := entrypoints.keys() & {row["entrypoint"] for row in rows}):
            return []
        narrowed = {name: entrypoints[name] for name in names}
        return await super().dequeue(
            batch_size, narrowed, queue_manager_id, global_concurrency_limit, heartbeat_timeout
        )


class Driver(PsycopgDriver):
    """Listens on a second connection, since psycopg locks one while it waits for a notice."""

    def __init__(
        self, asking: psycopg.AsyncConnection[Any], listening: psycopg.AsyncConnection[Any]
    ) -> None:
        super().__init__(listening)
        self._asking = PsycopgDriver(asking)

    async def fetch(self, query: str, *args: object) -> list[dict[str, object]]:
        return await self._asking.fetch(query, *args)

    async def execute(self, query: str, *args: object) -> str:
        return await self._asking.execute(query, *args)

    async def __aexit__(self, *error: object) -> None:
        for task in self.tm.tasks:  # Left alone, the listener takes a second to stop.
            task.cancel()
        await super().__aexit__(*error)
