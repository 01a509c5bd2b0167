"""The record of marks' changes. Every write that can change a mark runs inside `recording`.

A change is a mark that differs from its last entry. Counting a whole class's takes seconds, so a
`large_write` only notes whose entries it owes, and adds them afterwards a few at a time. Anything
that changes or reads an owed record adds those entries first, so a crash loses none.
"""

import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from datetime import UTC, datetime

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    func,
    insert,
    literal,
    select,
    update,
)

from judge.models.assignment import Assignment
from judge.models.hunt import origin_of
from judge.store.assignment_rows import assignments_where
from judge.store.database import Database, StorePart
from judge.store.marks import Sheet, sheets_of
from judge.store.people_tables import (
    assigned_problems,
    assignments,
    mark_changes,
    owed_records,
    places,
    practice_spans,
)
from judge.store.place_rows import places_where
from judge.store.tables import Moment, submissions

OPERATOR = "The operator"
"""Who made a change by a command on the server."""

_MARKS_AT_ONCE = 500
_PAUSE_SECONDS = 0.02

_Sheets = dict[tuple[int, int], Sheet]
"""By assignment and place."""

_owed = owed_records.c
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
        column, ids = mark_changes.c, [each.id for each in within]
        _catch_up(self._database, Scope(ids, None if place is None else [place]))
        query = select(*(column[each.name] for each in fields(MarkChange)))
        query = query.where(column.assignment.in_(ids))
        if place is not None:
            query = query.where(column.place == place)
        rows = self._database.rows(query.order_by(column.id.desc()).offset(skip).limit(limit))
        return [MarkChange(*row) for row in rows]


@contextmanager
def large_write(database: Database) -> Iterator[Connection]:
    """For a write whose `recording` is left until `later`."""
    _catch_up(database)
    with database.write() as connection:
        yield connection
    _catch_up(database)


@contextmanager
def recording(
    connection: Connection, scope: Scope, by: str, reason: str, *, later: bool = False
) -> Iterator[None]:
    """A deleted assignment's marks are followed too, so that its record is whole if restored."""
    record_owed(connection, scope)
    before = _sheets(connection, replace(scope, problems=()))
    yield
    now = datetime.now(UTC)
    for key, new in _sheets(connection, replace(scope, problems=())).items():
        if key in before and before[key].terms.closes_at != new.terms.closes_at:
            _note_practice(connection, before[key], new, now)
    (record_later if later else record)(connection, scope, by, reason)


@contextmanager
def recording_verdict(connection: Connection, submission: int, problem: str) -> Iterator[None]:
    """It moves no times, which spares every Submit some queries."""
    problem = origin_of(problem)
    rows = connection.execute(_AFFECTED, {"id": submission, "problem": problem}).all()
    scope = Scope([row.assignment for row in rows], [row.place for row in rows], [problem])
    if rows:
        record_owed(connection, scope)
    yield
    if rows:
        record(connection, scope, rows[0].username, "A Submit")


@contextmanager
def rejudging(database: Database, problems: Collection[str], by: str) -> Iterator[Connection]:
    item, problems = assigned_problems.c, set(map(origin_of, problems))
    with large_write(database) as connection:
        with_them = connection.scalars(select(item.assignment).where(item.problem.in_(problems)))
        with recording(connection, Scope(set(with_them)), by, "A rejudge", later=True):
            yield connection


@contextmanager
def recording_account(
    connection: Connection, account: str, reason: str, by: str = ""
) -> Iterator[None]:
    """For a change to all of an account's marks. By default its own holder made it."""
    own = places_where(connection, places.c.account == account)
    scope = scope_of(connection, [each.course for each in own], [each.id for each in own])
    with recording(connection, scope, by or (own[0].username if own else ""), reason):
        yield


def scope_of(
    connection: Connection, courses: Collection[int], people: Collection[int] | None = None
) -> Scope:
    theirs = select(assignments.c.id).where(assignments.c.course.in_(courses))
    return Scope(connection.scalars(theirs).all(), people)


def record(
    connection: Connection,
    scope: Scope,
    by: str,
    reason: str,
    made_at: datetime | None = None,
    *,
    even_if_same: bool = False,
) -> None:
    """Add an entry for each mark that differs from its last."""
    made_at, last, changes = made_at or datetime.now(UTC), _last_entries(connection, scope), []
    for key, sheet in _sheets(connection, scope).items():
        # A problem that was taken out of the assignment is in the record alone.
        marks = dict.fromkeys(last[key], 0.0) | {p: m.points for p, m in sheet.marks.items()}
        for problem, points in marks.items():
            if (was := last[key].get(problem, 0.0)) != points or even_if_same:
                changes.append(vars(MarkChange(*key, problem, was, points, by, made_at, reason)))
    if changes:
        connection.execute(insert(mark_changes), changes)


def record_later(connection: Connection, scope: Scope, by: str, reason: str) -> None:
    """Only within a `large_write`."""
    cause = literal(by), literal(datetime.now(UTC), Moment), literal(reason)
    owed = select(places.c.id, assignments.c.id, *cause)
    owed = owed.join_from(places, assignments, places.c.course == assignments.c.course)
    owed = owed.where(places.c.role == "learner", *_within(scope, assignments.c.id, places.c.id))
    connection.execute(insert(owed_records).from_select(list(owed_records.c), owed))


def record_owed(connection: Connection, scope: Scope) -> None:
    within = _within(scope, _owed.assignment, _owed.place)
    people: defaultdict[tuple[int, str, str, datetime], list[int]] = defaultdict(list)
    for row in connection.execute(select(owed_records).where(*within)):
        people[row.assignment, row.made_by, row.reason, row.made_at].append(row.place)
    for (assignment, by, reason, made_at), ids in people.items():
        record(connection, Scope([assignment], ids), by, reason, made_at)
    if people:
        connection.execute(delete(owed_records).where(*within))


def _catch_up(database: Database, scope: Scope | None = None) -> None:
    """Add the entries that are owed, in writes so short that no Submit waits long for one."""
    owed = select(_owed.assignment, _owed.place)
    if scope:
        owed = owed.where(*_within(scope, _owed.assignment, _owed.place))
    while first := database.row(owed.limit(1)):
        size = select(func.count()).where(assigned_problems.c.assignment == first.assignment)
        some = owed.filter_by(assignment=first.assignment)
        rows = database.rows(some.limit(_MARKS_AT_ONCE // database.row(size)[0]))
        with database.write() as connection:
            record_owed(connection, Scope([first.assignment], [row.place for row in rows]))
        time.sleep(_PAUSE_SECONDS)  # Another process only polls for SQLite's lock.


def _last_entries(
    connection: Connection, scope: Scope
) -> defaultdict[tuple[int, int], dict[str, float]]:
    """The points, by assignment and place and then by problem."""
    column = mark_changes.c
    query = select(column.assignment, column.place, column.problem, column.points)
    query = query.where(*_within(scope, column.assignment, column.place))
    if scope.problems is not None:
        query = query.where(column.problem.in_(scope.problems))
    found: defaultdict[tuple[int, int], dict[str, float]] = defaultdict(dict)
    for assignment, place, problem, points in connection.execute(query.order_by(column.id)):
        found[assignment, place][problem] = points
    return found


def _within(
    scope: Scope, assignment: ColumnElement[int], place: ColumnElement[int]
) -> list[ColumnElement[bool]]:
    people = [] if scope.places is None else [place.in_(scope.places)]
    return [assignment.in_(scope.assignments), *people]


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
