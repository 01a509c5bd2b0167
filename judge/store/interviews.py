"""Mock interviews: what each drew, and its times. How it went is read from the Submits."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, exists, insert, select, update

from judge.models.round import round_name
from judge.store import quotas
from judge.store.database import StorePart
from judge.store.study_tables import interviews

_column = interviews.c


@dataclass(frozen=True)
class StoredInterview:
    id: str
    started_at: datetime
    ends_at: datetime
    """Brought forward if it is ended early."""
    minutes: int
    problem: str
    hunt: str | None
    """This and `problem` are the keys of what was drawn. The work is done in rounds of them."""

    def round_of(self, key: str) -> str:
        return round_name(key, "interview", self.id)

    @property
    def rounds(self) -> list[str]:
        return [self.round_of(key) for key in (self.problem, self.hunt) if key]


class Interviews(StorePart):
    def running(self, owner: str, now: datetime) -> StoredInterview | None:
        row = self._database.row(_running(owner, now))
        return StoredInterview(*row) if row else None

    def get(self, owner: str, interview: str) -> StoredInterview | None:
        if not (interview.isascii() and interview.isalnum()):
            return None
        row = self._database.row(_latest_first(owner).where(_column.id == interview))
        return StoredInterview(*row) if row else None

    def latest(self, owner: str, limit: int) -> list[StoredInterview]:
        rows = self._database.rows(_latest_first(owner).limit(limit))
        return [StoredInterview(*row) for row in rows]

    def begin(self, owner: str, interview: StoredInterview) -> StoredInterview:
        """If one is under way, it gives that one, and stores nothing."""
        with self._database.write(owner) as connection:
            if row := connection.execute(_running(owner, interview.started_at)).first():
                return StoredInterview(**row._asdict())
            add_interview(connection, owner, interview)
        return interview

    def end(self, owner: str, interview: str, now: datetime) -> None:
        """One that has ended stays as it is."""
        running = update(interviews).filter_by(owner=owner, id=interview)
        self._database.change(running.where(_column.ends_at > now).values(ends_at=now), owner)


def add_interview(connection: Connection, owner: str, interview: StoredInterview) -> None:
    quotas.charge(connection, owner, quotas.size_of())
    connection.execute(insert(interviews).values(owner=owner), asdict(interview))


def move_interviews(connection: Connection, account: str, guest: str) -> int:
    """Returns the account's new charge. One that both have came to them from the same export."""
    own = interviews.alias().c
    is_known = exists().where(own.owner == account, own.id == _column.id)
    moved = update(interviews).filter_by(owner=guest).where(~is_known).values(owner=account)
    return connection.execute(moved).rowcount * quotas.size_of()


def _latest_first(owner: str) -> Select[Any]:
    query = select(*(_column[name] for name in StoredInterview.__dataclass_fields__))
    return query.where(_column.owner == owner).order_by(_column.ends_at.desc(), _column.id)


def _running(owner: str, now: datetime) -> Select[Any]:
    return _latest_first(owner).where(_column.ends_at > now).limit(1)
