"""Shares the judges among guests by address, since anyone can be any number of guests."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial

from judge.queue.shares import DEFAULT_JUDGES, WAITING, JudgeBusy, ShareUsedUp
from web.lines import ROOM_FOR_A_CLASS, Lines

_LONGEST_WAIT_SECONDS = 30


class GuestTurns:
    """An address gets half of the judges, and each guest there half of those."""

    def __init__(self) -> None:
        half, quarter = DEFAULT_JUDGES // 2, DEFAULT_JUDGES // 4
        used_up = partial(ShareUsedUp, WAITING.each)
        self._at_an_address = half
        self.addresses = Lines(at_once=half, longest=ROOM_FOR_A_CLASS)
        self._guests = Lines(at_once=quarter, longest=WAITING.each, refusal=used_up)
        self._cookieless = Lines(at_once=quarter, longest=ROOM_FOR_A_CLASS)

    def held_back(self) -> int:
        """How many wait behind other guests at their address. Any thread may ask."""
        lengths = self.addresses.lengths.copy().values()
        return sum(max(0, length - self._at_an_address) for length in lengths)

    async def take(self, address: str, guest: str | None, held: AsyncExitStack) -> None:
        """The turn lasts until `held` closes. Requests with no cookie count as one guest."""
        own_turn = self._guests.turn(guest) if guest else self._cookieless.turn(address)
        try:
            async with asyncio.timeout(_LONGEST_WAIT_SECONDS):
                await held.enter_async_context(own_turn)
                await held.enter_async_context(self.addresses.turn(address))
        except TimeoutError:
            raise JudgeBusy from None
