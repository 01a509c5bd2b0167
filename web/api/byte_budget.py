"""Bounds the bytes that all requests together hold, in a way that stalled ones can't use up."""

import asyncio
import time
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from fastapi import HTTPException

T = TypeVar("T")

PIECE_BYTES = 2**16
PIECE_SECONDS = 120
"""How long a client may take to send or to receive one piece."""
_STALLED_SECONDS = 1
"""After this long, its bytes go to any request that needs them."""


class ClientTooSlow(HTTPException):
    def __init__(self) -> None:
        super().__init__(408, "The request was arriving too slowly. Send it again.")


class ByteBudget:
    """For the event loop's thread alone."""

    def __init__(self, limit: float) -> None:
        self.free = limit
        self.waiting: dict[Reservation, tuple[float, asyncio.Timeout]] = {}
        """Those that wait for their clients, longest first."""

    @contextmanager
    def reserve(self) -> Iterator["Reservation"]:
        reservation = Reservation(self)
        try:
            yield reservation
        finally:
            self.free += reservation.size

    def take(self, size: int) -> None:
        for other, (since, timeout) in self.waiting.items():
            if size <= self.free or time.monotonic() < since + _STALLED_SECONDS:
                break
            if other.size and not timeout.expired():
                self.free += other.size
                other.size, other.is_revoked = 0, True
                timeout.reschedule(0)
        if size > self.free:
            message = "The server has too much coming and going. Try again in a few seconds."
            raise HTTPException(503, message, {"retry-after": "5"})
        self.free -= size


@dataclass(eq=False)
class Reservation:
    """One request's part of a `ByteBudget`."""

    budget: ByteBudget
    size: int = 0
    is_revoked: bool = False

    def hold(self, size: int) -> None:
        """From now on it holds this much in all, or the request is refused."""
        self.budget.take(size - self.size)
        self.size = size

    async def wait_for(self, client: Awaitable[T]) -> T:
        """Wait while the client sends or takes a piece. Raises `ClientTooSlow`."""
        try:
            async with asyncio.timeout(PIECE_SECONDS) as timeout:
                self.budget.waiting[self] = (time.monotonic(), timeout)
                result = await client
        except TimeoutError:
            raise ClientTooSlow from None
        finally:
            del self.budget.waiting[self]
        if self.is_revoked:
            raise ClientTooSlow
        return result
