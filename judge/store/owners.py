"""Whose work it is. An owner is a string, and gets a row with the first thing that it stores."""

import hashlib
from datetime import UTC, datetime

from sqlalchemy import Connection, bindparam, insert, select

from judge.store.tables import owners

LOCAL_OWNER = "local"
"""The one learner whom a personal server, the terminal and notebooks share."""

_FIND = select(owners.c.id).where(owners.c.id == bindparam("owner"))


def guest_owner(token: str) -> str:
    """The owner behind a browser's secret token. The database never holds the token itself."""
    return "guest-" + hashlib.sha256(token.encode()).hexdigest()[:32]


def enrol(connection: Connection, owner: str) -> None:
    if connection.scalar(_FIND, {"owner": owner}) is None:
        connection.execute(insert(owners), {"id": owner, "created_at": datetime.now(UTC)})
