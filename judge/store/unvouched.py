"""The accounts that anyone could have made, and any number of. They share a quota.

Their sum is counted every few seconds, and not at each write. So it follows every change of a
course's people, and Submits don't wait for each other to update one row.
"""

from datetime import datetime

from sqlalchemy import Connection, bindparam, exists, func, or_, select, update

from judge.store.database import StorePart
from judge.store.people_tables import accounts, courses, places
from judge.store.place_rows import IS_ENROLLED, IS_ON_ROSTER
from judge.store.tables import owners, unvouched_storage

FIRST_LEARNERS = 1000
"""So many in a course that takes everyone keep some room, whatever others store."""

_IN_A_COURSE = places.c.course == courses.c.id
# A place in a course that takes everyone proves nothing, until staff say whose it is.
_HAS_CHOSEN_PLACE = exists().where(
    places.c.account == accounts.c.id,
    _IN_A_COURSE,
    IS_ENROLLED,
    or_(~courses.c.takes_everyone, places.c.role != "learner", IS_ON_ROSTER),
)
_UNVOUCHED = (
    select(accounts.c.id, accounts.c.name, owners.c.stored_bytes)
    .join_from(accounts, owners)
    .where(~accounts.c.is_invited, ~accounts.c.is_instructor, ~_HAS_CHOSEN_PLACE)
)
_SUM = _UNVOUCHED.with_only_columns(func.coalesce(func.sum(owners.c.stored_bytes), 0))
_ONE = _UNVOUCHED.where(accounts.c.id == bindparam("account"))
_FIRST = (
    select(places.c.account)
    .where(_IN_A_COURSE, courses.c.takes_everyone, IS_ENROLLED, places.c.account.is_not(None))
    .order_by(places.c.id)
    .limit(bindparam("count"))
    .subquery()
)
_AMONG_FIRST = select(_FIRST).where(_FIRST.c.account == bindparam("account"))


class Unvouched(StorePart):
    def recount(self) -> None:
        stored = int(self._database.row(_SUM)[0])
        if stored != self._database.row(select(unvouched_storage)).stored_bytes:
            changed = update(unvouched_storage).values(stored_bytes=stored)
            self._database.change(changed, unvouched_storage.name)

    def since(self, made_at: datetime, at_least: int) -> list[tuple[str, str, int]]:
        """The id, name and bytes of those made since then that store so much. Largest first."""
        query = _UNVOUCHED.where(owners.c.created_at >= made_at, owners.c.stored_bytes >= at_least)
        rows = self._database.rows(query.order_by(owners.c.stored_bytes.desc()))
        return [tuple(row) for row in rows]


def is_unvouched(connection: Connection, account: str) -> bool:
    return connection.execute(_ONE, {"account": account}).first() is not None


def is_among_first_learners(connection: Connection, account: str) -> bool:
    values = {"account": account, "count": FIRST_LEARNERS}
    return connection.execute(_AMONG_FIRST, values).first() is not None
