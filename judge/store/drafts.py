"""What is in the editor: one draft for each owner, problem and library, and any set aside."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Literal

from sqlalchemy import Connection, delete, insert, select, update

from judge.errors import UserError
from judge.models.api import SetAsideDraft
from judge.models.library import LIBRARIES, Library
from judge.source import check_source
from judge.store.database import StorePart
from judge.store.quotas import charge, size_of
from judge.store.tables import drafts, is_id, set_aside_drafts

_SHOWN_AT_ONCE = 5


def draft_key(problem: str, library: Library) -> str:
    """What stands for `problem` in the tables of drafts and in an export. No slug has a slash."""
    return problem if library == "numpy" else f"{problem}/{library}"


def problem_of(key: str) -> str:
    problem, _, library = key.rpartition("/")
    return problem if library in LIBRARIES else key


@dataclass(frozen=True)
class StoredDraft:
    code: str
    revision: int
    """Counts saves from 1."""
    saved_at: datetime


class DraftConflict(UserError):
    """Another tab or device saved first. To overwrite, save again from `newer.revision`."""

    def __init__(self, newer: StoredDraft) -> None:
        super().__init__("This draft was changed somewhere else.")
        self.newer = newer


class Drafts(StorePart):
    def get(self, owner: str, problem: str) -> StoredDraft | None:
        with self._database.read() as connection:
            return find_draft(connection, owner, problem)

    def save(self, owner: str, problem: str, code: str, *, base_revision: int) -> StoredDraft:
        """Replace the draft that the editor last saw, whose revision is 0 if it saw none.

        Raises `DraftConflict` if that one is stale. Saving the code that is stored already
        changes nothing and never conflicts, so a save can be repeated.
        """
        check_source(code)
        with self._database.write(owner) as connection:
            stored = find_draft(connection, owner, problem)
            if stored is None:
                return _insert(connection, owner, problem, code, datetime.now(UTC))
            if stored.code == code:
                return stored
            if stored.revision != base_revision:
                raise DraftConflict(stored)
            charge(connection, owner, size_of(code) - size_of(stored.code))
            draft = StoredDraft(code, stored.revision + 1, datetime.now(UTC))
            connection.execute(
                update(drafts).filter_by(owner=owner, problem=problem), asdict(draft)
            )
            return draft

    def times(self, owner: str) -> dict[str, datetime]:
        """When each draft was last saved, by its `draft_key`."""
        query = select(drafts.c.problem, drafts.c.saved_at).filter_by(owner=owner)
        return {row.problem: row.saved_at for row in self._database.rows(query)}

    def set_aside(self, owner: str, problem: str) -> list[SetAsideDraft]:
        """The first few. Others follow as these are discarded."""
        query = select(set_aside_drafts).filter_by(owner=owner, problem=problem)
        rows = self._database.rows(query.order_by("id").limit(_SHOWN_AT_ONCE))
        return [SetAsideDraft.of(row) for row in rows]

    def discard(self, owner: str, problem: str, set_aside: int) -> None:
        if not is_id(set_aside):
            return
        keys = [draft_key(problem, library) for library in LIBRARIES]
        gone = delete(set_aside_drafts).filter_by(owner=owner, id=set_aside)
        gone = gone.where(set_aside_drafts.c.problem.in_(keys))
        with self._database.write(owner) as connection:
            for code in connection.scalars(gone.returning(set_aside_drafts.c.code)).all():
                charge(connection, owner, -size_of(code))


def add_draft(
    connection: Connection, owner: str, problem: str, code: str, saved_at: datetime
) -> Literal["added", "set_aside", "known"]:
    """Take in a draft from elsewhere. It never replaces the owner's own."""
    if (own := find_draft(connection, owner, problem)) is None:
        _insert(connection, owner, problem, code, saved_at)
        return "added"
    row = {"owner": owner, "problem": problem, "code": code}
    if own.code == code or connection.scalar(select(set_aside_drafts.c.id).filter_by(**row)):
        return "known"
    charge(connection, owner, size_of(code))
    connection.execute(insert(set_aside_drafts).values(saved_at=saved_at), row)
    return "set_aside"


def _insert(
    connection: Connection, owner: str, problem: str, code: str, saved_at: datetime
) -> StoredDraft:
    charge(connection, owner, size_of(code))
    draft = StoredDraft(code, 1, saved_at)
    connection.execute(insert(drafts).values(owner=owner, problem=problem), asdict(draft))
    return draft


def find_draft(connection: Connection, owner: str, problem: str) -> StoredDraft | None:
    query = select(drafts).filter_by(owner=owner, problem=problem)
    row = connection.execute(query).first()
    return StoredDraft(row.code, row.revision, row.saved_at) if row else None
