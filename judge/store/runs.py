"""Runs are not kept: each goes after an hour, or sooner if nobody waits for its verdict."""

from collections import Counter
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, delete, exists, func, literal_column, select, update

from judge.store import quotas
from judge.store.database import StorePart
from judge.store.owners import is_guest
from judge.store.study_tables import dismissed_rounds, followed_plans, interviews
from judge.store.submissions import IS_WAITING
from judge.store.tables import drafts, help_taken, owners, submissions

KEPT_FOR = timedelta(hours=1)
AWAITED_FOR = timedelta(minutes=1)
"""How long after it was handed in, or last asked for, a Run is still judged."""

_AT_ONCE = 200  # Others wait while these are deleted.

_column = submissions.c
# Written out, because SQLite uses a partial index only for the very text that defines it.
_IS_RUN = _column.kind == literal_column("'run'")
_last_awaited = func.coalesce(_column.awaited_at, _column.created_at)


class Runs(StorePart):
    def note_awaited(self, owner: str, run: int) -> None:
        now = datetime.now(UTC)
        due = update(submissions).where(_column.id == run, _last_awaited < now - AWAITED_FOR / 4)
        self._database.change(due.values(awaited_at=now), owner)

    def drop(self, owner: str, run: int) -> bool:
        """False if it has been judged meanwhile."""
        return self._delete(IS_WAITING & (_column.id == run) & (_column.owner == owner), owner) > 0

    def expire(self) -> None:
        now = datetime.now(UTC)
        for is_over in (
            IS_WAITING & (_last_awaited < now - AWAITED_FOR),
            _column.created_at < now - KEPT_FOR,
        ):
            while self._database.row(select(_column.id).where(_IS_RUN, is_over).limit(1)):
                self._delete(is_over)

    def _delete(self, condition: ColumnElement[bool], *only_of: str) -> int:
        chosen = select(_column.id).where(_IS_RUN, condition).limit(_AT_ONCE)
        deleted = delete(submissions).where(_column.id.in_(chosen))
        with self._database.write(*only_of) as connection:
            rows = connection.execute(deleted.returning(_column.owner, _column.size)).all()
            freed: Counter[str] = Counter()
            for owner, size in rows:
                freed[owner] += size
            for owner, size in freed.items():
                quotas.adjust(connection, owner, -size)
            tables = (submissions, drafts, help_taken, followed_plans, dismissed_rounds, interviews)
            has_nothing = [~exists().where(table.c.owner == owners.c.id) for table in tables]
            guests = owners.c.id.in_(list(filter(is_guest, freed)))
            connection.execute(delete(owners).where(guests, *has_nothing))
        return len(rows)
