"""The work of those who have no account, and its move into one."""

from datetime import UTC, datetime

from sqlalchemy import Connection, delete, func, select, update

from judge.store import quotas
from judge.store.database import Database
from judge.store.drafts import add_draft
from judge.store.help import HelpTaken, add_help
from judge.store.owners import GUEST_PREFIX
from judge.store.tables import drafts, help_taken, owners, set_aside_drafts, submissions


class Guests:
    def __init__(self, database: Database) -> None:
        self._database = database

    def has_work(self, guest: str) -> bool:
        with self._database.read() as connection:
            return connection.scalar(select(owners.c.id).filter_by(id=guest)) is not None

    def adopt(self, account: str, guest: str) -> None:
        """Move a guest's work into an account: all of it, or on `QuotaExceeded` none."""
        with self._database.write(account, guest) as connection:
            size = connection.scalar(select(func.sum(submissions.c.size)).filter_by(owner=guest))
            quotas.charge(connection, account, int(size or 0))
            moved = {"owner": account, "retry_key": None, "adopted_at": datetime.now(UTC)}
            connection.execute(update(submissions).filter_by(owner=guest), moved)
            for row in connection.execute(select(help_taken).filter_by(owner=guest)).all():
                add_help(connection, account, row.problem, HelpTaken(row.hints, row.revealed_at))
            for table in (drafts, set_aside_drafts):
                for row in connection.execute(select(table).filter_by(owner=guest)).all():
                    add_draft(connection, account, row.problem, row.code, row.saved_at)
            _delete(connection, guest)

    def since(self, first_came: datetime) -> dict[str, int]:
        """The bytes stored by each guest who has come since then."""
        query = select(owners.c.id, owners.c.stored_bytes)
        query = query.where(owners.c.id.startswith(GUEST_PREFIX), owners.c.created_at >= first_came)
        with self._database.read() as connection:
            return {row.id: row.stored_bytes for row in connection.execute(query)}

    def delete(self, guest: str) -> None:
        with self._database.write(guest) as connection:
            _delete(connection, guest)


def _delete(connection: Connection, guest: str) -> None:
    if stored := connection.scalar(select(owners.c.stored_bytes).filter_by(id=guest)):
        quotas.adjust(connection, guest, -stored)
    connection.execute(delete(owners).filter_by(id=guest))
