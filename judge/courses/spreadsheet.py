"""An assignment's marks as CSV, a row for each learner."""

import csv
import io
import re
from collections.abc import Sequence

from judge.store.accounts import StoredAccount
from judge.store.assignments import Assignment
from judge.store.marks import Mark, Marks

_COLUMNS = ("verdict", "passed", "total", "attempts", "submitted (UTC)")
# Where the list separator is a semicolon, a spreadsheet starts a new cell at one, even in quotes.
_FORMULA_START = re.compile(r'(^|;)(?=[\s"]*[-+=@\uff0b\uff0d\uff1d\uff20])')


def marks_csv(assignment: Assignment, learners: Sequence[StoredAccount], marks: Marks) -> bytes:
    problems = assignment.problems
    headings = [f"{problem} {column}" for problem in problems for column in _COLUMNS]
    rows: list[list[object]] = [["username", "full name", "solved", *headings]]
    for learner in learners:
        own = [marks[learner.id, problem] for problem in problems]
        cells = [cell for mark in own for cell in _cells(mark)]
        rows.append([learner.name, learner.full_name, sum(mark.is_solved for mark in own), *cells])
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel guesses another encoding.


def _cells(mark: Mark) -> tuple[object, ...]:
    if (best := mark.best) is None:
        return None, None, None, 0, None
    submitted = f"{best.created_at:%Y-%m-%d %H:%M:%S}"
    return best.verdict or "waiting", best.passed, best.total, mark.attempts, submitted


def _inert(cell: object) -> object:
    return _FORMULA_START.sub(r"\1'", cell) if isinstance(cell, str) else cell
