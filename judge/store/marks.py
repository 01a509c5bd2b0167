"""Which Submits count for an assignment. The cap on attempts is decided here and nowhere else."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import Connection, exists, func, select

from judge.errors import UserError
from judge.models.api import SubmissionScore
from judge.models.result import Verdict
from judge.store.assignments import Assignment
from judge.store.database import StorePart
from judge.store.owners import ACCOUNT_PREFIX
from judge.store.people_tables import accounts
from judge.store.tables import submissions, verdicts


@dataclass
class Mark:
    """One learner's Submits to one problem, since the assignment opened."""

    max_attempts: int | None
    counted: list[SubmissionScore] = field(default_factory=list)
    """Those made by the due time and within the cap, as they came to the account."""
    attempts: int = 0
    """How many of them use up the cap. One that the judge failed on is free."""
    solved_late: bool = False

    @property
    def attempts_left(self) -> int | None:
        return self.max_attempts and self.max_attempts - self.attempts

    @property
    def best(self) -> SubmissionScore | None:
        """The first of the best."""
        return max(self.counted, key=_merit, default=None)

    @property
    def is_solved(self) -> bool:
        return any(attempt.verdict is Verdict.ACCEPTED for attempt in self.counted)


Marks = defaultdict[tuple[str, str], Mark]
"""By owner and problem."""


class AttemptsUsedUp(UserError):
    def __init__(self, assignment: str) -> None:
        super().__init__(
            f"You have used all of your attempts at this problem in “{assignment}”. "
            "Run still works, and Submit will again after the due time."
        )


class Gradebook(StorePart):
    def marks(self, assignment: Assignment, owner: str | None = None) -> Marks:
        """For one owner, or else for every account but the instructors'."""
        with self._database.read() as connection:
            return _marks(connection, assignment, assignment.problems, owner)

    def mark(self, assignment: Assignment, owner: str, problem: str) -> Mark:
        with self._database.read() as connection:
            return _marks(connection, assignment, [problem], owner)[owner, problem]


def check_attempts(
    connection: Connection, owner: str, problem: str, opened: Sequence[Assignment], now: datetime
) -> None:
    """Raise `AttemptsUsedUp` if open assignments have the problem, and none has attempts left."""
    if not owner.startswith(ACCOUNT_PREFIX):
        return
    current = [each for each in opened if now <= each.due_at]
    marks = (_marks(connection, each, [problem], owner)[owner, problem] for each in current)
    if (
        current
        and all(each.max_attempts for each in current)
        and not any(mark.attempts_left for mark in marks)
        and not connection.scalar(select(accounts.c.is_instructor).filter_by(id=owner))
    ):
        raise AttemptsUsedUp(current[0].title)


def _marks(
    connection: Connection, assignment: Assignment, problems: Sequence[str], owner: str | None
) -> Marks:
    column = submissions.c
    judge_failed = exists().where(
        verdicts.c.submission == column.id, verdicts.c.verdict == Verdict.JUDGE_ERROR
    )
    learners = select(accounts.c.id).where(~accounts.c.is_instructor)
    shown = (column.id, column.created_at, column.verdict, column.passed, column.total)
    query = (
        select(column.owner, column.problem, judge_failed.label("is_free"), *shown)
        .where(column.owner.in_(learners) if owner is None else column.owner == owner)
        .where(column.kind == "submit", ~column.imported, column.problem.in_(problems))
        .where(column.created_at >= assignment.opens_at)
        # A guest's Submits go behind those that the account had, so they push none past the cap.
        .order_by(func.coalesce(column.adopted_at, column.created_at), column.id)
    )
    marks: Marks = defaultdict(lambda: Mark(assignment.max_attempts))
    for row in connection.execute(query):
        mark = marks[row.owner, row.problem]
        if row.created_at > assignment.due_at:
            mark.solved_late |= row.verdict == Verdict.ACCEPTED
        elif mark.attempts_left != 0:
            mark.counted.append(SubmissionScore.of(row))
            mark.attempts += not row.is_free
    return marks


def _merit(attempt: SubmissionScore) -> tuple[bool, float, bool]:
    is_judged = attempt.verdict not in (None, Verdict.JUDGE_ERROR)
    share_passed = attempt.passed / attempt.total if attempt.passed and attempt.total else 0
    return attempt.verdict is Verdict.ACCEPTED, share_passed, is_judged
