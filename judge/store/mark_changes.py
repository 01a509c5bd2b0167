"""The record of marks' changes. Every write that can change a mark runs inside `recording`."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields
from datetime import UTC, datetime

from sqlalchemy import Connection, bindparam, insert, select, update

from judge.models.assignment import Assignment
from judge.models.hunt import origin_of
from judge.store.assignment_rows import assignments_where
from judge.store.database import StorePart
from judge.store.marks import Sheet, sheets_of
from judge.store.people_tables import (
    assigned_problems,
    assignments,
    mark_changes,
    places,
    practice_spans,
)
from judge.store.place_rows import places_where
from judge.store.tables import submissions

_Sheets = dict[tuple[int, int], Sheet]
"""By assignment and place."""

# Built once, since every verdict runs it.
_AFFECTED = (
    select(assigned_problems.c.assignment, places.c.id.label("place"), places.c.username)
    .join_from(assigned_problems, assignments)
    .join(places, places.c.course == assignments.c.course)
    .join(submissions, submissions.c.owner == places.c.account)
    .where(assigned_problems.c.problem == bindparam("problem"), places.c.role == "learner")
    .where(submissions.c.id == bindparam("id"), submissions.c.created_at >= assignments.c.opens_at)
)


@dataclass(frozen=True)
class MarkChange:
    assignment: int
    place: int
    problem: str
    was: float
    points: float
    made_by: str
    made_at: datetime
    reason: str


@dataclass(frozen=True)
class Scope:
    """Whose marks a write can change. What is None is not narrowed."""

    assignments: Collection[int]
    places: Collection[int] | None = None
    problems: Collection[str] | None = None


class MarkChanges(StorePart):
    def of(
        self,
        within: Sequence[Assignment],
        place: int | None = None,
        *,
        skip: int = 0,
        limit: int | None = None,
    ) -> list[MarkChange]:
        """Newest first."""
        column = mark_changes.c
        query = select(*(column[each.name] for each in fields(MarkChange)))
        query = query.where(column.assignment.in_([each.id for each in within]))
        if place is not None:
            query = query.where(column.place == place)
        rows = self._database.rows(query.order_by(column.id.desc()).offset(skip).limit(limit))
        return [MarkChange(*row) for row in rows]


@contextmanager
def recording(connection: Connection, scope: Scope, by: str, reason: str) -> Iterator[None]:
    """Works out the marks before and after, and notes each that differs.

    A deleted assignment's are followed too, so that its record is whole if it is restored.
    """
    before = _sheets(connection, scope)
    yield
    _record(connection, before, scope, by, reason)


def record_first_marks(connection: Connection, scope: Scope, by: str, reason: str) -> None:
    """Of a new assignment or a new place. Earlier Submits can give it marks at once."""
    _record(connection, {}, scope, by, reason)


@contextmanager
def recording_verdict(connection: Connection, submission: int, problem: str) -> Iterator[None]:
    problem = origin_of(problem)
    rows = connection.execute(_AFFECTED, {"id": submission, "problem": problem}).all()
    scope = Scope([row.assignment for row in rows], [row.place for row in rows], [problem])
    with recording(connection, scope, rows[0].username if rows else "", "A Submit"):
        yield


@contextmanager
def recording_rejudge(connection: Connection, problems: Collection[str], by: str) -> Iterator[None]:
    item, problems = assigned_problems.c, set(map(origin_of, problems))
    with_them = connection.scalars(select(item.assignment).where(item.problem.in_(problems)))
    with recording(connection, Scope(set(with_them), None, problems), by, "A rejudge"):
        yield


@contextmanager
def recording_account(connection: Connection, account: str, reason: str) -> Iterator[None]:
    """For what a learner does to all of their work at once."""
    own = places_where(connection, places.c.account == account)
    scope = scope_of(connection, [each.course for each in own], [each.id for each in own])
    with recording(connection, scope, own[0].username if own else "", reason):
        yield


def scope_of(
    connection: Connection, courses: Collection[int], people: Collection[int] | None = None
) -> Scope:
    theirs = select(assignments.c.id).where(assignments.c.course.in_(courses))
    return Scope(connection.scalars(theirs).all(), people)


def _record(connection: Connection, before: _Sheets, scope: Scope, by: str, reason: str) -> None:
    now, after = datetime.now(UTC), _sheets(connection, scope)
    both = [(before[key], new) for key, new in after.items() if key in before]
    moved = [(old, new) for old, new in both if old.terms.closes_at != new.terms.closes_at]
    for old, new in moved:
        _note_practice(connection, old, new, now)
    if any(old.terms.closes_at < now for old, _ in moved):
        after = _sheets(connection, scope)  # What was practice decides what counts.
    changes = []
    for key, new in after.items():
        old_marks = before[key].marks if key in before else {}
        for problem in {**old_marks, **new.marks}:
            was, mark = old_marks.get(problem), new.marks.get(problem)
            points = (was.points if was else 0, mark.points if mark else 0)
            if points[0] != points[1] or (was and mark and was.manual != mark.manual):
                changes.append(vars(MarkChange(*key, problem, *points, by, now, reason)))
    if changes:
        connection.execute(insert(mark_changes), changes)


def _sheets(connection: Connection, scope: Scope) -> _Sheets:
    if not scope.assignments:
        return {}
    found = assignments_where(connection, assignments.c.id.in_(scope.assignments))
    wanted = [places.c.role == "learner", places.c.course.in_({each.course for each in found})]
    if scope.places is not None:
        wanted.append(places.c.id.in_(scope.places))
    sheets = sheets_of(connection, found, places_where(connection, *wanted), scope.problems)
    return {(sheet.assignment.id, sheet.place.id): sheet for sheet in sheets}


def _note_practice(connection: Connection, old: Sheet, new: Sheet, now: datetime) -> None:
    """Remember for how long it really was closed, whatever the times say from now on."""
    whose = {"assignment": new.assignment.id, "place": new.place.id}
    if old.terms.closes_at < now:
        unended = update(practice_spans).filter_by(**whose, ended_at=None)
        if not connection.execute(unended.values(ended_at=now)).rowcount:
            span = {"began_at": old.terms.closes_at, "ended_at": now}
            connection.execute(insert(practice_spans), whose | span)
    if new.terms.closes_at < now:
        connection.execute(insert(practice_spans), whose | {"began_at": now})
