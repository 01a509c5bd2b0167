"""Whose work it is. An owner is a string, and gets a row with the first thing that it stores."""

import hashlib
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from judge.store.database import stored_time

if TYPE_CHECKING:
    from sqlalchemy import Connection

LOCAL_OWNER = "local"
"""The one learner whom a personal server, the terminal and notebooks share."""

ACCOUNT_PREFIX = "account-"

ENROL = "INSERT INTO owners (id, created_at) VALUES (:owner, :created_at) ON CONFLICT DO NOTHING"


def guest_owner(token: str) -> str:
    """The owner behind a browser's secret token. The database never holds the token itself."""
    return "guest-" + hashlib.sha256(token.encode()).hexdigest()[:32]


def is_guest(owner: str) -> bool:
    return owner.startswith("guest-")


def enrol(connection: "Connection", owner: str) -> None:
    from sqlalchemy import text

    connection.execute(text(ENROL), {"owner": owner, "created_at": stored_time(datetime.now(UTC))})
