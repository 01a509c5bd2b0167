"""Lists of problems with opening and due times. Every learner of the site has all of them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from judge.errors import UserError
from judge.store.database import StorePart
from judge.store.labels import clean_label
from judge.store.people_tables import assigned_problems, assignments

MAX_PROBLEMS = 100
MAX_ATTEMPTS = 1000

_ALL = (
    select(assignments, assigned_problems.c.problem)
    .join_from(assignments, assigned_problems)
    .order_by(assignments.c.due_at, assignments.c.id, assigned_problems.c.position)
)
_with_it = assigned_problems.alias()
_OPENED_WITH = _ALL.where(
    assignments.c.opens_at <= bindparam("by"),
    assignments.c.id.in_(select(_with_it.c.assignment).filter_by(problem=bindparam("problem"))),
)


@dataclass(frozen=True)
class AssignmentSettings:
    title: str
    problems: list[str]
    """Each one's `Summary.key`."""
    opens_at: datetime
    due_at: datetime
    max_attempts: int | None = None
    """Submits to each problem."""
    explain: bool | None = None
    """None leaves it to `References.may_explain`."""


@dataclass(frozen=True, kw_only=True)
class Assignment(AssignmentSettings):
    id: int

    @property
    def state(self) -> Literal["upcoming", "open", "closed"]:
        now = datetime.now(UTC)
        return "upcoming" if now < self.opens_at else "open" if now <= self.due_at else "closed"


class UnknownAssignment(UserError):
    def __init__(self) -> None:
        super().__init__("There is no such assignment.")


class Assignments(StorePart):
    def all(self) -> list[Assignment]:
        """By due time."""
        return _assignments(self._database.rows(_ALL))

    def get(self, assignment_id: int) -> Assignment:
        if 0 < assignment_id < 2**63:
            rows = self._database.rows(_ALL.where(assignments.c.id == assignment_id))
            if found := _assignments(rows):
                return found[0]
        raise UnknownAssignment

    def opened_with(self, problem: str, by: datetime) -> list[Assignment]:
        """Those that have the problem and had opened by then, whether or not they were due."""
        with self._database.read() as connection:
            return opened_with(connection, problem, by)

    def open_with(self, problem: str) -> list[Assignment]:
        """Those that are open now, and have the problem."""
        now = datetime.now(UTC)
        return [each for each in self.opened_with(problem, now) if now <= each.due_at]

    def create(self, settings: AssignmentSettings) -> Assignment:
        row = _checked_row(settings)
        with self._database.write() as connection:
            added = insert(assignments).values(row).returning(assignments.c.id)
            assignment_id = connection.execute(added).scalar_one()
            _assign(connection, assignment_id, settings.problems)
        return self.get(assignment_id)

    def change(self, assignment: Assignment, settings: AssignmentSettings) -> Assignment:
        row = _checked_row(settings)
        with self._database.write() as connection:
            changed = update(assignments).filter_by(id=assignment.id).values(row)
            if connection.execute(changed).rowcount:
                connection.execute(delete(assigned_problems).filter_by(assignment=assignment.id))
                _assign(connection, assignment.id, settings.problems)
        return self.get(assignment.id)

    def delete(self, assignment: Assignment) -> None:
        """Learners keep their submissions."""
        self._database.change(delete(assignments).filter_by(id=assignment.id))


def opened_with(connection: Connection, problem: str, by: datetime) -> list[Assignment]:
    return _assignments(connection.execute(_OPENED_WITH, {"problem": problem, "by": by}))


def _assignments(rows: Iterable[Sequence[Any]]) -> list[Assignment]:
    problems = defaultdict(list)
    for *fields, problem in rows:
        problems[tuple(fields)].append(problem)
    return [
        Assignment(title, keys, *terms, id=assignment_id)
        for (assignment_id, title, *terms), keys in problems.items()
    ]


def _checked_row(settings: AssignmentSettings) -> dict[str, object]:
    title = clean_label(settings.title, "The title")
    if not 1 <= len(settings.problems) <= MAX_PROBLEMS:
        raise UserError(f"Choose 1 to {MAX_PROBLEMS} problems.")
    if not all(2000 <= time.year < 3000 for time in (settings.opens_at, settings.due_at)):
        raise UserError("The times must be in the years 2000 to 2999.")
    if settings.due_at <= settings.opens_at:
        raise UserError("The due time must come after the opening time.")
    if settings.max_attempts is not None and not 1 <= settings.max_attempts <= MAX_ATTEMPTS:
        raise UserError(f"The cap on attempts is 1 to {MAX_ATTEMPTS}, or none.")
    times = {"opens_at": settings.opens_at, "due_at": settings.due_at}
    terms = {"max_attempts": settings.max_attempts, "explain": settings.explain}
    return {"title": title, **times, **terms}


def _assign(connection: Connection, assignment_id: int, problems: list[str]) -> None:
    rows = [
        {"assignment": assignment_id, "problem": problem, "position": position}
        for position, problem in enumerate(dict.fromkeys(problems))
    ]
    connection.execute(insert(assigned_problems), rows)
