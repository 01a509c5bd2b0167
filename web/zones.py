"""The time zone in which a visitor's days fall."""

from contextlib import suppress
from datetime import UTC, timedelta, timezone, tzinfo
from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Query, Request

from judge.errors import UserError
from judge.progress import overview

_DAY_SECONDS = 24 * 3600


def usual_zone(request: Request, *, hosted: bool) -> tzinfo | None:
    """The browser's, which every page puts in a cookie. None is the machine's."""
    with suppress(UserError):
        return overview.time_zone(unquote(request.cookies.get("mljudge_zone", "")))
    return UTC if hosted else None


async def _asked_zone(
    time_zone: str | None = None,
    utc_offset: Annotated[int | None, Query(gt=-_DAY_SECONDS, lt=_DAY_SECONDS)] = None,
) -> tzinfo | None:
    """`utc_offset`, in seconds, is for a program that can't tell its machine's zone by name."""
    if utc_offset is not None:
        return timezone(timedelta(seconds=utc_offset))
    return None if time_zone is None else overview.time_zone(time_zone)


AskedZone = Annotated[tzinfo | None, Depends(_asked_zone)]
