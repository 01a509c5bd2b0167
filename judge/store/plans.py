"""The study plans that an owner follows. What they have done of one is read from their Submits."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime

from sqlalchemy import Connection, delete, exists, func, insert, select, update

from judge.store import quotas
from judge.store.database import StorePart
from judge.store.study_tables import followed_plans

_column = followed_plans.c


@dataclass(frozen=True)
class FollowedPlan:
    plan: str
    """Its key."""
    followed_at: datetime
    chosen_at: datetime
    """When its dates were last set."""
    start: date
    ready_by: date | None


class Plans(StorePart):
    def followed(self, owner: str, among: Collection[str]) -> list[FollowedPlan]:
        """The latest choice first."""
        query = select(*(_column[name] for name in FollowedPlan.__dataclass_fields__))
        query = query.where(_column.owner == owner, _column.plan.in_(among))
        rows = self._database.rows(query.order_by(_column.chosen_at.desc(), _column.plan))
        return [FollowedPlan(*row) for row in rows]

    def follow(self, owner: str, choice: FollowedPlan) -> None:
        """A plan that is followed already takes the new dates."""
        own = {"owner": owner, "plan": choice.plan}
        with self._database.write(owner) as connection:
            if since := connection.scalar(select(_column.followed_at).filter_by(**own)):
                values = asdict(replace(choice, followed_at=since))
                connection.execute(update(followed_plans).filter_by(**own).values(values))
            else:
                add_plan(connection, owner, choice)

    def leave(self, owner: str, plan: str) -> None:
        with self._database.write(owner) as connection:
            gone = delete(followed_plans).filter_by(owner=owner, plan=plan)
            if connection.execute(gone).rowcount:
                quotas.adjust(connection, owner, -quotas.size_of())


def add_plan(connection: Connection, owner: str, choice: FollowedPlan) -> None:
    quotas.charge(connection, owner, quotas.size_of())
    connection.execute(insert(followed_plans).values(owner=owner), asdict(choice))


def move_plans(connection: Connection, account: str, guest: str) -> int:
    """Where both follow one, the later choice of dates stands. Returns the account's new charge."""
    other, both = followed_plans.alias().c, (account, guest)
    # Mock interviews count from `followed_at`, so a later one would undo tasks that were done.
    first = select(func.min(other.followed_at)).where(
        other.owner.in_(both), other.plan == _column.plan
    )
    theirs = update(followed_plans).where(_column.owner.in_(both))
    connection.execute(theirs.values(followed_at=first.scalar_subquery()))

    same_plan = exists().where(other.plan == _column.plan)
    is_older = same_plan.where(other.owner == guest, other.chosen_at > _column.chosen_at)
    dropped = connection.execute(delete(followed_plans).filter_by(owner=account).where(is_older))
    moved = update(followed_plans).filter_by(owner=guest).values(owner=account)
    added = connection.execute(moved.where(~same_plan.where(other.owner == account)))
    return (added.rowcount - dropped.rowcount) * quotas.size_of()
