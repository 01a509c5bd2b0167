"""Room and time for large requests and replies, such that they never hold up other learners."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from anyio import to_thread
from fastapi import HTTPException

from judge.store.owners import ACCOUNT_PREFIX, LOCAL_OWNER
from judge.store.quotas import MB, quotas
from web.api.byte_budget import ByteBudget

T = TypeVar("T")

_IMPORTS_AT_ONCE = 2  # Each may hold one large value, parsed. Others wait on disk.
_SHORT_STEP_SECONDS = 0.015
_SHORTEST_REST_SECONDS = 0.004  # For what the event loop does with a piece, such as gzip.
_LONGEST_REST_SECONDS = 5


class TransferBudgets:
    """What one kind of visitor may hold between them. Anyone can be any number of guests."""

    def __init__(self, *, memory: int, disk: float) -> None:
        self.bodies = ByteBudget(memory)
        self.downloads = ByteBudget(memory)
        self.uploads = ByteBudget(disk)
        self.importers = asyncio.Semaphore(_IMPORTS_AT_ONCE)


class TransferScheduler:
    def __init__(self, *, hosted: bool) -> None:
        self._hosted = hosted
        self._guests = TransferBudgets(memory=16 * MB, disk=12 * quotas().guest)
        self._members = TransferBudgets(
            memory=32 * MB, disk=8 * quotas().account if hosted else math.inf
        )
        self._under_way: set[tuple[str, str]] = set()
        self._turn = asyncio.Lock()

    def budgets_of(self, owner: str | None) -> TransferBudgets:
        is_member = owner and (owner == LOCAL_OWNER or owner.startswith(ACCOUNT_PREFIX))
        return self._members if is_member else self._guests

    @contextmanager
    def only_one(self, owner: str, kind: str) -> Iterator[None]:
        if (owner, kind) in self._under_way:
            message = f"You have an {kind} under way. Try again when it has finished."
            raise HTTPException(429, message, {"retry-after": "5"})
        self._under_way.add((owner, kind))
        try:
            yield
        finally:
            self._under_way.remove((owner, kind))

    async def run_throttled(self, step: Callable[[], T]) -> T:
        """Run a step on a thread, and then rest.

        A thread that computes makes every other wait for the interpreter at each of its turns. So
        all transfers together compute for at most a third of the time, and one whose steps are
        long for a twentieth.
        """
        if not self._hosted:
            return await to_thread.run_sync(step)
        spent = 0.0

        def timed() -> T:
            nonlocal spent
            started = time.thread_time()
            try:
                return step()
            finally:
                spent = time.thread_time() - started

        await self._turn.acquire()
        try:
            return await to_thread.run_sync(timed)
        finally:
            rest = max(2 * spent, _SHORTEST_REST_SECONDS)
            asyncio.get_running_loop().call_later(rest, self._turn.release)
            if spent > _SHORT_STEP_SECONDS:
                await asyncio.sleep(min(30 * (spent - _SHORT_STEP_SECONDS), _LONGEST_REST_SECONDS))

    async def iterate_throttled(self, steps: Iterator[T]) -> AsyncIterator[T]:
        while taken := await self.run_throttled(lambda: list(islice(steps, 1))):
            yield taken[0]
