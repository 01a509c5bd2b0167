"""The practice rounds that an owner has dismissed, each by the round's key."""

from sqlalchemy import Connection, exists, insert, select, update

from judge.store import quotas
from judge.store.database import StorePart
from judge.store.study_tables import dismissed_rounds

_column = dismissed_rounds.c


class Dismissals(StorePart):
    def of(self, owner: str) -> set[str]:
        return set(self._database.column(select(_column.problem).filter_by(owner=owner)))

    def add(self, owner: str, key: str) -> None:
        with self._database.write(owner) as connection:
            add_dismissal(connection, owner, key)


def is_dismissed(connection: Connection, owner: str, key: str) -> bool:
    return bool(connection.scalar(select(_column.problem).filter_by(owner=owner, problem=key)))


def add_dismissal(connection: Connection, owner: str, key: str) -> None:
    if not is_dismissed(connection, owner, key):
        quotas.charge(connection, owner, quotas.size_of())
        connection.execute(insert(dismissed_rounds).values(owner=owner, problem=key))


def move_dismissals(connection: Connection, account: str, guest: str) -> int:
    """Returns the account's new charge."""
    own = dismissed_rounds.alias().c
    is_known = exists().where(own.owner == account, own.problem == _column.problem)
    moved = update(dismissed_rounds).filter_by(owner=guest).where(~is_known).values(owner=account)
    return connection.execute(moved).rowcount * quotas.size_of()
