"""Those who chose to be listed, by the problems that they have solved."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import func, select

from judge.result import Verdict
from judge.store.people_tables import accounts
from judge.store.store import Store
from judge.store.tables import submissions

PLACES = 100


@dataclass(frozen=True)
class Place:
    rank: int
    """Those who have solved as many share it."""
    name: str
    solved: int


def leaderboard(store: Store, problems: Collection[str]) -> list[Place]:
    column = submissions.c
    solved = func.count(column.problem.distinct())
    query = (
        select(func.rank().over(order_by=solved.desc()), accounts.c.name, solved)
        .join_from(accounts, submissions, accounts.c.id == column.owner)
        .where(accounts.c.on_leaderboard, column.kind == "submit", ~column.imported)
        .where(column.verdict == Verdict.ACCEPTED, column.problem.in_(problems))
        .group_by(accounts.c.name)
        .order_by(solved.desc(), accounts.c.name)
        .limit(PLACES)
    )
    with store.database.read() as connection:
        return [Place(*row) for row in connection.execute(query)]
