"""How much each owner may store. Whatever adds or removes their work keeps count here."""

import os
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import BigInteger, Connection, bindparam, insert, select, update

from judge.errors import UserError
from judge.store.database import Database
from judge.store.owners import LOCAL_OWNER, is_guest
from judge.store.tables import guest_storage, owners, unvouched_storage

MB = 2**20
ROW_BYTES = 1000
"""Charged for each row besides its text: its other columns, and its places in the indexes."""
KEPT_FOR_A_LEARNER = 5 * MB
"""For each of the first learners in a course that takes everyone, whom nobody has vouched for."""

_SIZE = bindparam("size", type_=BigInteger)
_ADD_TO_OWNER = (
    update(owners)
    .where(owners.c.id == bindparam("owner"))
    .values(stored_bytes=owners.c.stored_bytes + _SIZE)
    .returning(owners.c.stored_bytes, select(unvouched_storage).scalar_subquery())
)
_ADD_TO_GUESTS = (
    update(guest_storage)
    .values(stored_bytes=guest_storage.c.stored_bytes + _SIZE)
    .returning(guest_storage.c.stored_bytes)
)


class QuotaExceeded(UserError):
    """Nothing was stored."""


class Quotas(NamedTuple):
    """In bytes."""

    account: int
    guest: int
    all_guests: int
    all_unvouched: int


def quotas() -> Quotas:
    return Quotas(
        account=_megabytes("MLJUDGE_ACCOUNT_MB", 200),
        guest=_megabytes("MLJUDGE_GUEST_MB", 20),
        all_guests=_megabytes("MLJUDGE_ALL_GUESTS_MB", 2000),
        all_unvouched=_megabytes("MLJUDGE_ALL_UNVOUCHED_MB", 5000),
    )


def quota_of(owner: str) -> int | None:
    if owner == LOCAL_OWNER:
        return None
    return quotas().guest if is_guest(owner) else quotas().account


def size_of(*texts: str) -> int:
    """The charge for one row that holds these."""
    return ROW_BYTES + sum(len(text.encode()) for text in texts)


def room_of(database: Database, owner: str) -> int | None:
    """How much more the owner may store. None for the machine's own user, who has no quota."""
    if owner == LOCAL_OWNER:
        return None
    limits = quotas()
    with database.read() as connection:
        used: int = connection.scalar(select(owners.c.stored_bytes).filter_by(id=owner)) or 0
        sums = guest_storage if is_guest(owner) else unvouched_storage
        by_all: int = connection.execute(select(sums)).scalar_one()
        if is_guest(owner):
            return max(0, min(limits.guest - used, limits.all_guests - by_all))
        room = limits.account - used
        if (kept := _kept_for(connection, owner)) is not None:
            room = min(room, max(limits.all_unvouched - by_all, kept - used))
    return max(0, room)


def charge(connection: Connection, owner: str, size: int, *, to_come: int = 0) -> None:
    """Count `size` bytes more, or raise `QuotaExceeded` unless they and `to_come` more fit."""
    used, by_all = adjust(connection, owner, size)
    if size <= 0 or owner == LOCAL_OWNER:
        return
    limits = quotas()
    if is_guest(owner):
        if used + to_come > limits.guest or by_all + to_come > limits.all_guests:
            whose = "a guest" if used + to_come > limits.guest else "guests"
            raise QuotaExceeded(
                f"This was not stored: the room that this site has for {whose} is used up. "
                "Create an account or sign in, and your work can come with you."
            )
    elif used + to_come > limits.account:
        raise QuotaExceeded(
            f"This was not stored: your work has reached this site's limit of "
            f"{limits.account // MB:,} MB. Runs free their room after an hour. "
            "For more, ask the site's operator."
        )
    elif by_all + size + to_come > limits.all_unvouched:
        kept = _kept_for(connection, owner)
        if kept is not None and used > kept:
            raise QuotaExceeded(
                "This was not stored: the room that this site has for accounts made without an "
                "invitation is used up. Ask your instructor for a link to their course, "
                "or tell the site's operator."
            )


def adjust(connection: Connection, owner: str, size: int) -> tuple[int, int]:
    """As `charge`, but never refused.

    Returns the owner's use, and that of all guests or, for an account, of all unvouched ones.
    """
    if not (found := connection.execute(_ADD_TO_OWNER, {"owner": owner, "size": size}).first()):
        row = {"id": owner, "created_at": datetime.now(UTC), "stored_bytes": size}
        connection.execute(insert(owners), row)
    used, by_all = found or (size, 0)
    if is_guest(owner):
        by_all = connection.execute(_ADD_TO_GUESTS, {"size": size}).scalar_one()
    return used, by_all


def _kept_for(connection: Connection, account: str) -> int | None:
    """What it may store once unvouched accounts have used up their quota. None if vouched for."""
    from judge.store import unvouched  # noqa: PLC0415 (start-up)

    if not unvouched.is_unvouched(connection, account):
        return None
    return KEPT_FOR_A_LEARNER if unvouched.is_among_first_learners(connection, account) else 0


def _megabytes(variable: str, default: int) -> int:
    text = os.environ.get(variable) or str(default)
    if not text.isdecimal() or int(text) < 5:
        raise UserError(f"{variable} is {text!r}. Give a whole number of megabytes, from 5 up.")
    return int(text) * MB
