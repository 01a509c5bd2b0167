"""Gathers what `mark_of` needs, for any number of learners in the same few queries."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Executable, exists, func, select

from judge.errors import UserError
from judge.models.assignment import Assignment, Extension, Terms, terms_of
from judge.models.hunt import origin_of, split_hunt_name
from judge.models.marks import ManualMark, Mark, Submit, mark_of, total_of
from judge.models.result import Verdict
from judge.store.assignment_rows import opened_with
from judge.store.database import StorePart
from judge.store.owners import is_guest
from judge.store.people_tables import (
    assigned_hunts,
    courses,
    extensions,
    kept_submits,
    manual_marks,
    places,
    practice_spans,
)
from judge.store.place_rows import IS_ENROLLED, Place, places_where
from judge.store.tables import submissions, verdicts

_PLACES_AT_ONCE = 500
_PLACES_A_READ = 50  # Connections are few, so an export must not keep one for seconds.
_column = submissions.c
_JUDGE_FAILED = exists().where(
    verdicts.c.submission == _column.id, verdicts.c.verdict == Verdict.JUDGE_ERROR
)


@dataclass(frozen=True)
class Sheet:
    """One person's marks in one assignment."""

    assignment: Assignment
    place: Place
    terms: Terms
    marks: dict[str, Mark]
    """By problem."""

    @property
    def points(self) -> float:
        return total_of(self.marks.values())

    @property
    def is_begun(self) -> bool:
        return any(mark.is_begun for mark in self.marks.values())

    @property
    def days_late(self) -> int:
        return max((mark.days_late for mark in self.marks.values()), default=0)


class AttemptsUsedUp(UserError):
    pass


class Gradebook(StorePart):
    def sheets(self, assignments: Sequence[Assignment], people: Sequence[Place]) -> list[Sheet]:
        """For each person in turn, one for each of the assignments that is in their course."""
        found = []
        for start in range(0, len(people), _PLACES_A_READ):
            with self._database.read() as connection:
                found += sheets_of(connection, assignments, people[start : start + _PLACES_A_READ])
        return found

    def on_problem(
        self, owner: str, problem: str, by: datetime | None = None
    ) -> list[tuple[Place, Mark]]:
        """In each of the owner's assignments opened by then. A hunt gives its problem's."""
        with self._database.read() as connection:
            opened = opened_with(connection, origin_of(problem), by or datetime.now(UTC))
            return _own_marks(connection, owner, origin_of(problem), opened)


def check_attempts(connection: Connection, owner: str, problem: str, now: datetime) -> bool:
    """Raise `AttemptsUsedUp` if the learner's open assignments have it, and none has any left.

    Returns whether any assignment with the problem has opened.
    """
    opened = opened_with(connection, origin := origin_of(problem), now)
    running = [each for each in opened if now <= each.ends_at]
    if any(each.max_attempts for each in running) and not is_guest(owner):
        current = [
            mark
            for place, mark in _own_marks(connection, owner, origin, running)
            if place.role == "learner" and now <= mark.terms.closes_at
        ]
        _check_cap(current, problem)
    return bool(opened)


def _check_cap(current: Sequence[Mark], problem: str) -> None:
    if counting := [mark for mark in current if problem in mark.submitted_to]:
        if all(mark.attempts_left == 0 for mark in counting):
            title = counting[0].assignment.title
            raise AttemptsUsedUp(
                f"You have used all of your attempts at this problem in “{title}”. "
                "Run still works, and Submit will again once the assignment has closed."
            )
    elif capped := [
        mark for mark in current if mark.problem == problem and mark.terms.max_attempts
    ]:
        # Or the problem itself would judge a hunt's code for free.
        title = capped[0].assignment.title
        raise AttemptsUsedUp(f"Until “{title}” closes, Submit works only in your bug hunt of this.")


def sheets_of(
    connection: Connection,
    assignments: Sequence[Assignment],
    people: Sequence[Place],
    only: Collection[str] | None = None,
) -> list[Sheet]:
    """`only` leaves out the marks of other problems."""
    if not (assignments and people):
        return []
    if len(people) > _PLACES_AT_ONCE:  # A query takes only so many parameters.
        parts = (people[:_PLACES_AT_ONCE], people[_PLACES_AT_ONCE:])
        return [each for part in parts for each in sheets_of(connection, assignments, part, only)]
    problems = {key for each in assignments for key in each.problems if only is None or key in only}
    ids = [place.id for place in people]
    hunts = hunts_of(connection, ids) if any(each.hunts for each in assignments) else {}
    drawn = {hunt for own in hunts.values() for hunt in own if origin_of(hunt) in problems}
    submits = _submits(connection, people, problems | drawn)
    manual = _manual_marks(connection, ids)
    granted, practice = extensions_of(connection, assignments), _practice(connection, ids)

    def sheet(assignment: Assignment, place: Place) -> Sheet:
        own = [
            each
            for each in granted[assignment.id]
            if each.place == place.id or each.section == place.section
        ]
        terms = terms_of(assignment, own, practice[place.id, assignment.id])
        by_hand = manual[place.id, assignment.id]
        marks = {}
        for key in (each for each in assignment.problems if each in problems):
            if bugs := assignment.hunts.get(key):
                names = [
                    n for n in hunts.get((place.id, assignment.id), []) if _is_hunt_in(n, key, bugs)
                ]
                made = sorted({each for name in names for each in submits[place.id, name]})
            else:
                names, made = [], submits[place.id, key]
            marks[key] = mark_of(assignment, key, terms, made, by_hand.get(key), names)
        return Sheet(assignment, place, terms, marks)

    return [
        sheet(each, place)
        for place in people
        for each in assignments
        if each.course == place.course
    ]


def extensions_of(
    connection: Connection, assignments: Sequence[Assignment]
) -> defaultdict[int, list[Extension]]:
    """By assignment, oldest first."""
    query = select(
        extensions.c.assignment, *(extensions.c[each.name] for each in fields(Extension))
    )
    query = query.where(extensions.c.assignment.in_([each.id for each in assignments]))
    found = defaultdict(list)
    for assignment, *rest in connection.execute(query.order_by(extensions.c.id)):
        found[assignment].append(Extension(*rest))
    return found


def hunts_of(connection: Connection, people: Sequence[int]) -> dict[tuple[int, int], list[str]]:
    """The keys of those drawn for them, by place and assignment, oldest first."""
    found = defaultdict(list)
    query = select(assigned_hunts).where(assigned_hunts.c.place.in_(people))
    for row in connection.execute(query.order_by(assigned_hunts.c.id)):
        found[row.place, row.assignment].append(row.hunt)
    return found


def _is_hunt_in(hunt: str, problem: str, bugs: int) -> bool:
    origin, tags = split_hunt_name(hunt)
    return (origin, len(tags)) == (problem, bugs)


def submits_to(problems: Collection[str], owners: Collection[str]) -> Executable:
    """Each one's owner, problem, and the fields of a `Submit`, in the order that they count."""
    shown = (_column[name] for name in Submit._fields if name != "is_free")
    return (
        select(_column.owner, _column.problem, *shown, _JUDGE_FAILED.label("is_free"))
        .where(_column.owner.in_(owners), _column.problem.in_(problems))
        .where(_column.kind == "submit", ~_column.imported)
        # A guest's Submits go behind those that the account had, so they push none past the cap.
        .order_by(func.coalesce(_column.adopted_at, _column.created_at), _column.id)
    )


def _own_marks(
    connection: Connection, owner: str, problem: str, assignments: Sequence[Assignment]
) -> list[tuple[Place, Mark]]:
    if not assignments:
        return []
    if is_guest(owner):  # The place that signing up would give them.
        open_to_all = connection.scalars(select(courses.c.id).where(courses.c.takes_everyone))
        own = [Place(0, course, owner) for course in open_to_all]
    else:
        own = places_where(connection, places.c.account == owner, IS_ENROLLED)
    sheets = sheets_of(connection, assignments, own, [problem])
    return [(sheet.place, sheet.marks[problem]) for sheet in sheets]


def _submits(
    connection: Connection, people: Sequence[Place], problems: Collection[str]
) -> defaultdict[tuple[int, str], list[Submit]]:
    found = defaultdict(list)
    kept = select(*(each for each in kept_submits.c if each.name != "id"))
    kept = kept.where(kept_submits.c.place.in_([place.id for place in people]))
    for place_id, problem, *rest in connection.execute(kept.order_by(kept_submits.c.id)):
        found[place_id, problem].append(_submit(*rest))
    places_of = defaultdict(list)
    for place in people:
        if place.account:
            places_of[place.account].append(place.id)
    for owner, problem, *rest in connection.execute(submits_to(problems, list(places_of))):
        for place_id in places_of[owner]:
            found[place_id, problem].append(_submit(*rest))
    return found


def _submit(number: int, created_at: datetime, verdict: str | None, *rest: Any) -> Submit:
    return Submit(number, created_at, Verdict(verdict) if verdict else None, *rest)


def _manual_marks(
    connection: Connection, ids: Sequence[int]
) -> defaultdict[tuple[int, int], dict[str, ManualMark]]:
    found: defaultdict[tuple[int, int], dict[str, ManualMark]] = defaultdict(dict)
    query = select(manual_marks).where(manual_marks.c.place.in_(ids))
    for place, assignment, problem, *rest in connection.execute(query):
        found[place, assignment][problem] = ManualMark(*rest)
    return found


def _practice(
    connection: Connection, ids: Sequence[int]
) -> defaultdict[tuple[int, int], list[tuple[datetime, datetime]]]:
    found, span = defaultdict(list), practice_spans.c
    query = select(practice_spans).where(span.place.in_(ids), span.ended_at.is_not(None))
    for row in connection.execute(query):
        found[row.place, row.assignment].append((row.began_at, row.ended_at))
    return found
