"""Each learner's best result on each problem of an assignment."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import exists, select

from judge.result import Verdict
from judge.store.assignments import Assignment
from judge.store.people_tables import accounts
from judge.store.store import Store
from judge.store.tables import submissions, verdicts


@dataclass(frozen=True)
class Attempt:
    id: int
    created_at: datetime
    verdict: Verdict | None
    passed: int | None
    total: int | None

    @property
    def share_passed(self) -> float:
        return self.passed / self.total if self.passed and self.total else 0


@dataclass
class Mark:
    """One learner's Submits to one problem, since the assignment opened."""

    counted: list[Attempt] = field(default_factory=list)
    """Those made by the due time and within the cap, oldest first."""
    attempts: int = 0
    """How many of them use up the cap. One that the judge failed on is free."""
    solved_late: bool = False

    @property
    def best(self) -> Attempt | None:
        """The earliest of the best."""
        return max(self.counted, key=_merit, default=None)

    @property
    def is_solved(self) -> bool:
        return any(attempt.verdict is Verdict.ACCEPTED for attempt in self.counted)


Marks = defaultdict[tuple[str, str], Mark]
"""By owner and problem."""


def marks_of(store: Store, assignment: Assignment, owner: str | None = None) -> Marks:
    """For one account, or else for all but the instructors."""
    column = submissions.c
    judge_failed = exists().where(
        verdicts.c.submission == column.id, verdicts.c.verdict == Verdict.JUDGE_ERROR
    )
    shown = (column.id, column.created_at, column.verdict, column.passed, column.total)
    query = (
        select(column.owner, column.problem, judge_failed.label("is_free"), *shown)
        .join_from(accounts, submissions, accounts.c.id == column.owner)
        .where(~accounts.c.is_instructor if owner is None else accounts.c.id == owner)
        .where(column.kind == "submit", ~column.imported, column.problem.in_(assignment.problems))
        .where(column.created_at >= assignment.opens_at)
        .order_by(column.created_at, column.id)
    )
    marks: Marks = defaultdict(Mark)
    with store.database.read() as connection:
        for row in connection.execute(query):
            mark = marks[row.owner, row.problem]
            verdict = Verdict(row.verdict) if row.verdict else None
            if row.created_at > assignment.due_at:
                mark.solved_late |= verdict is Verdict.ACCEPTED
            elif mark.attempts != assignment.max_attempts:
                mark.counted.append(Attempt(row.id, row.created_at, verdict, row.passed, row.total))
                mark.attempts += not row.is_free
    return marks


def _merit(attempt: Attempt) -> tuple[bool, float, bool]:
    is_judged = attempt.verdict not in (None, Verdict.JUDGE_ERROR)
    return attempt.verdict is Verdict.ACCEPTED, attempt.share_passed, is_judged
