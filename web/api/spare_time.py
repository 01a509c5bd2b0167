"""Slow work that stores nothing, and gives way to verdicts."""

import asyncio
from typing import TypeVar

from fastapi import HTTPException

from judge.grading.grade import judge_failed
from judge.queue.explains import NoTimeToExplain, Search
from judge.sandbox.base import SandboxError
from judge.store.owners import guest_owner
from web.auth.address import address_of
from web.site import Visitor

T = TypeVar("T")

# In seconds. Or scripts that ask again at once would keep the server busy with refusing them.
_PAUSE_BEFORE_REFUSING = 0.5


async def in_spare_time(visitor: Visitor, search: Search[T]) -> T:
    """It takes no `Visitor.turn`, which would keep verdicts waiting behind it."""
    site = visitor.site
    address = address_of(visitor.request, site.settings)
    owner = guest_owner(address) if visitor.is_new_guest else visitor.owner
    try:
        outcome = asyncio.wrap_future(site.queue.explains.submit(owner, search, address))
    except NoTimeToExplain:
        await asyncio.sleep(_PAUSE_BEFORE_REFUSING)
        raise
    try:
        return await visitor.while_connected(outcome)
    except SandboxError as error:
        raise HTTPException(503, judge_failed(str(error)).message) from None
