"""What is in the editor: one draft for each owner and problem."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, insert, select, update

from judge.errors import UserError
from judge.source import check_source
from judge.store.database import Database
from judge.store.owners import enrol
from judge.store.tables import drafts


@dataclass(frozen=True)
class Draft:
    code: str
    revision: int
    """Counts saves from 1."""
    saved_at: datetime


class DraftConflict(UserError):
    """Another tab or device saved first. To overwrite, save again from `newer.revision`."""

    def __init__(self, newer: Draft) -> None:
        super().__init__("This draft was changed somewhere else.")
        self.newer = newer


class Drafts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, owner: str, problem: str) -> Draft | None:
        with self._database.read() as connection:
            return find_draft(connection, owner, problem)

    def save(self, owner: str, problem: str, code: str, *, base_revision: int) -> Draft:
        """Replace the draft that the editor last saw, whose revision is 0 if it saw none.

        Raises `DraftConflict` if that one is stale. Saving the code that is stored already
        changes nothing and never conflicts, so a save can be repeated.
        """
        check_source(code)
        with self._database.write(owner) as connection:
            stored = find_draft(connection, owner, problem)
            if stored is None:
                enrol(connection, owner)
                draft = Draft(code, 1, datetime.now(UTC))
                statement = insert(drafts).values(owner=owner, problem=problem)
                connection.execute(statement, asdict(draft))
                return draft
            if stored.code == code:
                return stored
            if stored.revision != base_revision:
                raise DraftConflict(stored)
            draft = Draft(code, stored.revision + 1, datetime.now(UTC))
            connection.execute(
                update(drafts).filter_by(owner=owner, problem=problem), asdict(draft)
            )
            return draft


def find_draft(connection: Connection, owner: str, problem: str) -> Draft | None:
    query = select(drafts).filter_by(owner=owner, problem=problem)
    row = connection.execute(query).first()
    return Draft(row.code, row.revision, row.saved_at) if row else None
