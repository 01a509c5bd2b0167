"""Bounds the bytes that all requests together hold, in a way that stalled ones can't use up."""

import asyncio
import time
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from fastapi import HTTPException

T = TypeVar("T")

PIECE_BYTES = 2**16
PIECE_SECONDS = 120
"""How long a client may take to send or to receive one piece."""
_STALLED_SECONDS = 1
"""After this long, its room goes to any request that needs it."""


class Stalled(HTTPException):
    def __init__(self) -> None:
        super().__init__(408, "The request was arriving too slowly. Send it again.")


class NoRoom(HTTPException):
    def __init__(self) -> None:
        message = "The server has too much coming and going. Try again in a few seconds."
        super().__init__(503, message, {"retry-after": "5"})


class Allowance:
    """For the event loop's thread alone."""

    def __init__(self, limit: float) -> None:
        self._free = limit
        self._held: dict[Share, int] = {}
        self._waiting: dict[Share, tuple[float, asyncio.Timeout]] = {}
        """Those that wait for their clients, longest first."""

    @contextmanager
    def share(self) -> Iterator["Share"]:
        self._held[share := Share(self)] = 0
        try:
            yield share
        finally:
            self._free += self._held.pop(share, 0)

    def resize(self, share: "Share", size: int) -> None:
        more = size - self._held[share]
        for other, (since, timeout) in list(self._waiting.items()) if more > self._free else ():
            if more <= self._free or time.monotonic() < since + _STALLED_SECONDS:
                break
            if self._held.get(other) and not timeout.expired():
                self._free += self._held.pop(other)
                timeout.reschedule(0)
        if more > self._free:
            raise NoRoom
        self._free -= more
        self._held[share] = size

    async def wait(self, share: "Share", client: Awaitable[T]) -> T:
        try:
            async with asyncio.timeout(PIECE_SECONDS) as timeout:
                self._waiting[share] = (time.monotonic(), timeout)
                result = await client
        except TimeoutError:
            raise Stalled from None
        finally:
            del self._waiting[share]
        if share not in self._held:
            raise Stalled
        return result


class Share:
    """One request's part of an `Allowance`."""

    def __init__(self, allowance: Allowance) -> None:
        self._allowance = allowance

    def hold(self, size: int) -> None:
        """From now on it holds this much in all. Raises `NoRoom`."""
        self._allowance.resize(self, size)

    async def wait_for(self, client: Awaitable[T]) -> T:
        """Wait while the client sends or takes a piece. Raises `Stalled`."""
        return await self._allowance.wait(self, client)
