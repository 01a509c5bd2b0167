"""Joins cells into one source, and turns that source's line numbers back into places in cells."""

import re
from typing import Any, TypeVar

from judge.ipynb.cells import Cells
from judge.models.result import Frame, Result, Trial

AnyResult = TypeVar("AnyResult", bound=Result)

_MARK = re.compile(
    r"^# (?:Cell (?P<cell>\d+) of the notebook"
    r"|From (?:cell \[(?P<run>\d+)\], )?line (?P<line>\d+))$",
    re.MULTILINE,
)
FUTURE = "from __future__ import annotations"
# The first branch passes over an exception's own text, whose lines may be those of anything.
_MENTION = re.compile(
    r"\A(?!Syntax|Indentation|Tab)\w+: .*"
    r"|(?P<words>\b(?:[Oo]n|Look at|at) line|^Line) (?P<line>\d{1,9})\b"
    r"|(?P<lines>\bat lines (?:\d{1,9}, )*\d{1,9} and \d{1,9}\b)",
    re.MULTILINE,
)
_LEADS = {"On line": "In cell", "Line": "Cell", "Look at line": "Look at cell"}


def code_of(needed: Cells, everything: Cells) -> str:
    # Any cell may ask for this, but a file only at its top.
    future = f"{FUTURE}\n" * any(FUTURE in text for text in everything.values())
    # A cell has marks of its own if accepted code was pasted into it.
    return future + "".join(
        f"# Cell {number} of the notebook\n{_MARK.sub('', text).rstrip()}\n\n"
        for number, text in needed.items()
    )


def cells_of(code: str) -> Cells:
    """The inverse of `code_of`."""
    marks = list(_MARK.finditer(code))
    ends = [mark.start() for mark in marks[1:]] + [len(code)]
    return {int(m["cell"]): code[m.end() + 1 : end] for m, end in zip(marks, ends, strict=False)}


def mark_of(cell: int | None, line: int) -> str:
    """Goes above a statement that was taken from a running notebook, or from a file."""
    return f"# From cell [{cell}], line {line}" if cell else f"# From line {line}"


def place_of(code: str, line: int) -> tuple[int | None, int] | None:
    """By the marks in the code: the cell that a line came from, and the line within it."""
    for within, text in enumerate(reversed(code.split("\n")[:line])):
        if mark := _MARK.fullmatch(text):
            cell, first = mark["cell"] or mark["run"], int(mark["line"] or 1)
            return int(cell) if cell else None, first + max(within - 1, 0)
    return None


def is_cell_mark(line: str) -> bool:
    return bool(_MARK.fullmatch(line))


def in_cells(result: AnyResult, code: str) -> AnyResult:
    """The result for `code_of`, with each line number as a cell and a line within it."""
    cases = [c.model_copy(update={"trial": trial_in_cells(c.trial, code)}) for c in result.cases]
    return result.model_copy(
        update={
            **_place_fields(result.line, code),
            "message": words_in_cells(result.message, code),
            "diagnosis": words_in_cells(result.diagnosis, code),
            "traceback": _frames_in_cells(result.traceback, code),
            "cases": cases,
            "counterexample": trial_in_cells(result.counterexample, code),
            "mended_code": None,  # It could not take the notebook's place.
        }
    )


def words_in_cells(words: str | None, code: str) -> str | None:
    def mention(found: re.Match[str]) -> str:
        if found["lines"]:
            places = [place_of(code, int(line)) for line in re.findall(r"\d+", found[0])]
            named = [f"cell {at[0]}, line {at[1]}" for at in places if at]
            return f"at {' and '.join(named)}" if all(places) else found[0]
        if not (found["line"] and (at := place_of(code, int(found["line"])))):
            return found[0]
        if not at[0]:
            return f"{found['words']} {at[1]}"
        return f"{_LEADS.get(found['words'], 'in cell')} {at[0]}, line {at[1]}"

    return words and _MENTION.sub(mention, words)


def trial_in_cells(trial: Trial | None, code: str) -> Trial | None:
    return trial and trial.model_copy(
        update={
            "message": words_in_cells(trial.message, code),
            "traceback": _frames_in_cells(trial.traceback, code),
        }
    )


def _frames_in_cells(traceback: list[Frame], code: str) -> list[Frame]:
    return [frame.model_copy(update=_place_fields(frame.line, code)) for frame in traceback]


def _place_fields(line: int | None, code: str) -> dict[str, Any]:
    found = place_of(code, line) if line else None
    return {"cell": found[0], "line": found[1]} if found else {}
