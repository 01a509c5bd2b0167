"""The work of those who have no account, and its move into one."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import (
    Connection,
    Exists,
    Table,
    case,
    delete,
    exists,
    func,
    insert,
    literal,
    select,
    update,
)

from judge.store import quotas
from judge.store.database import StorePart
from judge.store.dismissals import move_dismissals
from judge.store.interviews import move_interviews
from judge.store.mark_changes import recording_account
from judge.store.owners import GUEST_PREFIX
from judge.store.people_tables import reserved_guests
from judge.store.plans import move_plans
from judge.store.tables import drafts, help_taken, owners, set_aside_drafts, submissions

_LISTED_AT_ONCE = 50
_reserved = reserved_guests.c
_HAS_WORK = exists().where(owners.c.id == _reserved.guest)


@dataclass(frozen=True)
class ReservedGuest:
    id: str
    created_at: datetime
    """When the guest signed in."""


class Guests(StorePart):
    def has_work(self, guest: str) -> bool:
        return self._database.row(select(owners.c.id).filter_by(id=guest)) is not None

    def reserve(self, account: str, guest: str) -> None:
        """Keep a guest's work for an account to add or delete, once no browser can reach it."""
        row = {"account": account, "guest": guest, "created_at": datetime.now(UTC)}
        own = delete(reserved_guests).filter_by(account=account)
        with self._database.write(account) as connection:
            connection.execute(own.where(~_HAS_WORK | (_reserved.guest == guest)))
            connection.execute(insert(reserved_guests), row)

    def reserved_for(self, account: str) -> list[ReservedGuest]:
        """The newest few that have work. Others follow as these are added or deleted."""
        query = select(_reserved.guest, _reserved.created_at).filter_by(account=account)
        query = query.where(_HAS_WORK).order_by(_reserved.created_at.desc()).limit(_LISTED_AT_ONCE)
        return [ReservedGuest(*row) for row in self._database.rows(query)]

    def adopt(self, account: str, guest: str) -> None:
        """Move a guest's work into an account: all of it, or on `QuotaExceeded` none."""
        with (
            self._database.write(account, guest) as connection,
            recording_account(connection, account, "Work done as a guest was added"),
        ):
            quotas.adjust(connection, account, 0)
            # Whole tables at a time: a guest may have imported thousands of rows, and others wait.
            moves = (
                _move_submissions,
                _move_help,
                _move_drafts,
                move_plans,
                move_dismissals,
                move_interviews,
            )
            gained = sum(move(connection, account, guest) for move in moves)
            quotas.charge(connection, account, gained)
            _delete(connection, guest)

    def since(self, first_came: datetime) -> dict[str, int]:
        """The bytes stored by each guest who has come since then."""
        query = select(owners.c.id, owners.c.stored_bytes)
        query = query.where(owners.c.id.startswith(GUEST_PREFIX), owners.c.created_at >= first_came)
        return {row.id: row.stored_bytes for row in self._database.rows(query)}

    def delete(self, guest: str) -> None:
        with self._database.write(guest) as connection:
            _delete(connection, guest)


def _move_submissions(connection: Connection, account: str, guest: str) -> int:
    """This and the next two return the charge for what the account gained."""
    column, own = submissions.c, submissions.alias()
    size = connection.scalar(select(func.sum(column.size)).filter_by(owner=guest))
    # An imported one's key is how the same file is known the next time.
    is_taken = exists().where(own.c.owner == account, own.c.retry_key == column.retry_key)
    retry_key = case((column.imported & ~is_taken, column.retry_key))
    moved = update(submissions).filter_by(owner=guest)
    connection.execute(
        moved.values(owner=account, retry_key=retry_key, adopted_at=datetime.now(UTC))
    )
    return int(size or 0)


def _move_help(connection: Connection, account: str, guest: str) -> int:
    column, theirs = help_taken.c, help_taken.alias().c
    both = update(help_taken).filter_by(owner=account)
    both = both.where(theirs.owner == guest, theirs.problem == column.problem)
    hints = case((theirs.hints > column.hints, theirs.hints), else_=column.hints)
    revealed_at = case(
        (theirs.revealed_at < column.revealed_at, theirs.revealed_at),
        else_=func.coalesce(column.revealed_at, theirs.revealed_at),
    )
    connection.execute(both.values(hints=hints, revealed_at=revealed_at))
    moved = update(help_taken).filter_by(owner=guest).where(~_has(account, help_taken, help_taken))
    return connection.execute(moved.values(owner=account)).rowcount * quotas.size_of()


def _move_drafts(connection: Connection, account: str, guest: str) -> int:
    """One that differs from the account's own is set aside."""
    moved = update(drafts).filter_by(owner=guest).where(~_has(account, drafts, drafts))
    moved = moved.values(owner=account, revision=1).returning(drafts.c.code)
    size = sum(map(quotas.size_of, connection.scalars(moved)))
    for table in (drafts, set_aside_drafts):
        new = select(literal(account), table.c.problem, table.c.saved_at, table.c.code).where(
            table.c.owner == guest,
            ~_has(account, drafts, table, "code"),
            ~_has(account, set_aside_drafts, table, "code"),
        )
        added = insert(set_aside_drafts).from_select(["owner", "problem", "saved_at", "code"], new)
        codes = connection.scalars(added.returning(set_aside_drafts.c.code))
        size += sum(map(quotas.size_of, codes))
    return size


def _has(account: str, table: Table, source: Table, *alike: str) -> Exists:
    """Whether the account has a row in `table` for the problem of a row of `source`."""
    own = table.alias().c
    same = (own[name] == source.c[name] for name in ("problem", *alike))
    return exists().where(own.owner == account, *same)


def _delete(connection: Connection, guest: str) -> None:
    if stored := connection.scalar(select(owners.c.stored_bytes).filter_by(id=guest)):
        quotas.adjust(connection, guest, -stored)
    connection.execute(delete(owners).filter_by(id=guest))
