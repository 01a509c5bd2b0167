"""Marks as rows for a spreadsheet, Canvas or Moodle."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from judge.courses.gradebook import Row
from judge.models.assignment import Assignment
from judge.models.marks import Mark
from judge.plural import counted
from judge.store.marks import Sheet
from judge.store.place_rows import Place

Format = Literal["spreadsheet", "canvas", "moodle"]
Rows = Iterator[list[object]]

_VERDICT_COLUMNS = ("verdict", "passed", "total", "attempts", "submitted (UTC)")
_POINTS_COLUMNS = ("points", "days late", "late deduction", "note")
# Canvas passes over a column whose heading has such words, and takes any other for an assignment.
_CANVAS_IGNORES = re.compile(r"(Current|Final|Override) (Score|Points|Grade|Status)")
_CANVAS_LATE_WORK = "Late work (already in the Final Score)"


def verdict_rows(assignment: Assignment, sheets: Sequence[Sheet]) -> Rows:
    """One assignment's best verdicts."""
    headings = [
        f"{problem} {column}" for problem in assignment.problems for column in _VERDICT_COLUMNS
    ]
    yield ["username", "full name", "solved", *headings]
    for sheet in sorted(sheets, key=lambda each: (not each.place.username, each.place.username)):
        marks = sheet.marks.values()
        cells = [cell for mark in marks for cell in _verdict_cells(mark)]
        solved = sum(mark.is_solved for mark in marks)
        yield [sheet.place.username, sheet.place.name, solved, *cells]


def gradebook_rows(kind: Format, assignments: Sequence[Assignment], rows: Sequence[Row]) -> Rows:
    return _WRITERS[kind](list(map(_Column, assignments, _headings(assignments))), rows)


def strangers_among(people: Sequence[Place]) -> list[Place]:
    """Those whom Canvas and Moodle are not told of: with a roster, all who are not on it.

    The username or name that one of them chose could be another learner's there.
    """
    strangers = [place for place in people if not place.is_on_roster]
    return strangers if len(strangers) < len(people) else []


@dataclass(frozen=True)
class _Column:
    assignment: Assignment
    heading: str


def _spreadsheet(columns: Sequence[_Column], rows: Sequence[Row]) -> Rows:
    headings = []
    for column in columns:
        headings += [f"{column.heading}: {name}" for name in _POINTS_COLUMNS]
        headings += [f"{column.heading}: {problem}" for problem in column.assignment.problems]
    yield ["name", "username", "student ID", "login", "email", "section", "total", *headings]
    for row in rows:
        place = row.place
        cells: list[object] = [place.name, place.username, place.student_id, place.login]
        cells += [place.email, place.section, row.points]
        for sheet in row.sheets:
            cells += [_points(sheet), sheet.days_late, _deduction(sheet), _note(sheet)]
            cells += [mark.points if mark.is_begun else None for mark in sheet.marks.values()]
        yield cells


def _canvas(columns: Sequence[_Column], rows: Sequence[Row]) -> Rows:
    headings = [_CANVAS_IGNORES.sub(r"\1-\2", column.heading) for column in columns]
    yield ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *headings, _CANVAS_LATE_WORK]
    possible = [column.assignment.total_points for column in columns]
    yield ["    Points Possible", None, None, None, None, *possible, "(read only)"]
    for place, sheets in _known(rows):
        late = [f"{each.assignment.title}: {note}" for each in sheets if (note := _lateness(each))]
        # Canvas would take such a name for the row above.
        name = place.label.replace("Points Possible", "Points-Possible")
        who = [name, place.canvas_id, place.student_id, place.login or place.email, place.section]
        yield [*who, *map(_points, sheets), " ".join(late)]


def _moodle(columns: Sequence[_Column], rows: Sequence[Row]) -> Rows:
    headings = [each for c in columns for each in (c.heading, f"{c.heading} (feedback)")]
    yield ["Full name", "ID number", "Email address", "Username", *headings]
    for place, sheets in _known(rows):
        points = ["-" if each is None else each for each in map(_points, sheets)]
        cells = [cell for pair in zip(points, map(_note, sheets), strict=True) for cell in pair]
        yield [place.label, place.student_id, place.email, place.login, *cells]


_WRITERS: dict[Format, Callable[[Sequence[_Column], Sequence[Row]], Rows]] = {
    "spreadsheet": _spreadsheet,
    "canvas": _canvas,
    "moodle": _moodle,
}


def _known(rows: Sequence[Row]) -> Iterator[tuple[Place, Sequence[Sheet]]]:
    """In a course with no roster, a username stands for the login."""
    strangers = {place.id for place in strangers_among([row.place for row in rows])}
    for row in rows:
        if (place := row.place).id not in strangers:
            yield place if place.is_on_roster else replace(place, login=place.username), row.sheets


def _headings(assignments: Sequence[Assignment]) -> list[str]:
    """Both systems know a column by its heading, so no two are alike."""
    counts = Counter(each.title for each in assignments)
    return [f"{a.title} #{a.id}" if counts[a.title] > 1 else a.title for a in assignments]


def _points(sheet: Sheet) -> float | None:
    """Nothing handed in is no mark yet, until it has closed for the learner."""
    return sheet.points if sheet.is_begun or sheet.terms.state == "closed" else None


def _deduction(sheet: Sheet) -> float:
    return round(sum(mark.late_deduction for mark in sheet.marks.values()), 2)


def _lateness(sheet: Sheet) -> str:
    notes = []
    if sheet.days_late:
        taken = counted(_deduction(sheet), "point")
        notes.append(f"{counted(sheet.days_late, 'day')} late, {taken} taken off.")
    if too_late := sum(mark.solved_late for mark in sheet.marks.values()):
        notes.append(f"{counted(too_late, 'problem')} solved too late to count.")
    return " ".join(notes)


def _note(sheet: Sheet) -> str:
    notes = [_lateness(sheet)]
    if sheet.terms.is_extended:
        notes.append(f"Extended to {sheet.terms.due_at:%Y-%m-%d %H:%M} UTC.")
    notes += [mark.manual.comment for mark in sheet.marks.values() if mark.manual]
    return " ".join(filter(None, notes))


def _verdict_cells(mark: Mark) -> tuple[object, ...]:
    if (best := mark.best) is None:
        return None, None, None, 0, None
    submitted = f"{best.created_at:%Y-%m-%d %H:%M:%S}"
    return best.verdict or "waiting", best.passed, best.total, mark.attempts, submitted
