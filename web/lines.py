"""Lines in which requests wait, so that a flood fills only its own."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from judge.errors import UserError
from judge.queue.shares import JudgeBusy

ROOM_FOR_A_CLASS = 600


class Lines:
    """One for each key. So many of a line go ahead at once, and the rest wait in order."""

    def __init__(
        self, *, at_once: int, longest: int, refusal: Callable[[], UserError] = JudgeBusy
    ) -> None:
        self._at_once = at_once
        self._longest = longest
        self._refusal = refusal
        self._turns: dict[str, asyncio.Semaphore] = {}
        self.lengths: Counter[str] = Counter()
        """Those that have gone ahead count too."""

    @asynccontextmanager
    async def turn(self, key: str) -> AsyncIterator[None]:
        if self.lengths[key] >= self._longest:
            raise self._refusal()
        self.lengths[key] += 1
        try:
            async with self._turns.setdefault(key, asyncio.Semaphore(self._at_once)):
                yield
        finally:
            self.lengths[key] -= 1
            if not self.lengths[key]:
                del self.lengths[key], self._turns[key]
