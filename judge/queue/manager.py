"""pgqueuer, fitted to a worker that has a few judges to share fairly."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Any

import psycopg
from pgqueuer import Job, PsycopgDriver, QueueManager
from pgqueuer.ports.driver import NotifyCallback
from pgqueuer.types import QueueEntrypoint

from judge.models.problem import Lane
from judge.queue.shares import JudgeThreads
from judge.store.jobs import ACCOUNTS, entrypoint_for, in_lane

BATCH = 4

_SECONDS_BETWEEN_LOOKS = 0.05
# So many may wait here. A long job is left to whichever worker will be free first.
_LONGEST_LINE: dict[Lane, int] = {"quick": 2 * BATCH, "long": 1}


@dataclass(kw_only=True)
class FairQueueManager(QueueManager):
    """Takes no more jobs than its judges will soon start, and leaves the rest to other workers."""

    threads: dict[Lane, JudgeThreads]

    def entrypoints_below_capacity_limits(self) -> set[QueueEntrypoint]:
        full = tuple(
            in_lane(name, lane)
            for lane, threads in self.threads.items()
            for name, count in Counter(map(entrypoint_for, threads.owners_in_line())).items()
            if count >= _LONGEST_LINE[lane]
        )
        return {name for name in self.entrypoint_registry if not name.startswith(full)}

    async def fetch_jobs(self, *args: Any, **options: Any) -> AsyncGenerator[Job, None]:
        # While accounts wait no judge is free, so a look for each new job's notice would be wasted.
        while ACCOUNTS not in self.entrypoints_below_capacity_limits():
            if self.shutdown.is_set():
                return
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        async for job in super().fetch_jobs(*args, **options):
            yield job


class TwoConnectionDriver(PsycopgDriver):
    """Listens on a second connection, since psycopg locks one while it waits for a notice."""

    def __init__(
        self, asking: psycopg.AsyncConnection[Any], listening: psycopg.AsyncConnection[Any]
    ) -> None:
        super().__init__(asking)
        self._listener = PsycopgDriver(listening)
        self._added: list[tuple[str, NotifyCallback]] = []
        self._is_listening = asyncio.Event()

    async def add_listener(self, channel: str, callback: NotifyCallback) -> None:
        self._added.append((channel, callback))
        await self._listener.add_listener(channel, callback)
        self._is_listening.set()

    async def notify(self, channel: str, payload: str) -> None:
        """pgqueuer's first check of its listener must not get ahead of the other connection."""
        await self._is_listening.wait()
        await super().notify(channel, payload)

    async def __aexit__(self, *error: object) -> None:
        while self._added:
            await self._listener.remove_listener(*self._added.pop())
