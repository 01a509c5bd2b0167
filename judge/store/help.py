"""The help that a learner asked for. It is recorded, and blocks nothing."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, insert, select, update

from judge.store.database import StorePart
from judge.store.quotas import charge, size_of
from judge.store.tables import help_taken


@dataclass(frozen=True)
class HelpTaken:
    hints: int = 0
    """How many hints are open, from the first."""
    revealed_at: datetime | None = None
    """When the learner first said "show me" for the reference."""


class Help(StorePart):
    def get(self, owner: str, problem: str) -> HelpTaken:
        with self._database.read() as connection:
            return _find(connection, owner, problem) or HelpTaken()

    def open_hints(self, owner: str, problem: str, count: int) -> HelpTaken:
        """Record that the first `count` hints are open. Hints never close again."""
        with self._database.write(owner) as connection:
            return add_help(connection, owner, problem, HelpTaken(hints=count))

    def reveal(self, owner: str, problem: str) -> HelpTaken:
        """Record a "show me". Front ends go through `References.reveal`."""
        with self._database.write(owner) as connection:
            return add_help(connection, owner, problem, HelpTaken(revealed_at=datetime.now(UTC)))


def add_help(connection: Connection, owner: str, problem: str, more: HelpTaken) -> HelpTaken:
    stored = _find(connection, owner, problem)
    if stored is None:
        charge(connection, owner, size_of())
        connection.execute(insert(help_taken).values(owner=owner, problem=problem), asdict(more))
        return more
    revealed_at = min(filter(None, (stored.revealed_at, more.revealed_at)), default=None)
    both = HelpTaken(max(stored.hints, more.hints), revealed_at)
    connection.execute(update(help_taken).filter_by(owner=owner, problem=problem), asdict(both))
    return both


def _find(connection: Connection, owner: str, problem: str) -> HelpTaken | None:
    query = select(help_taken).filter_by(owner=owner, problem=problem)
    row = connection.execute(query).first()
    return HelpTaken(row.hints, row.revealed_at) if row else None
