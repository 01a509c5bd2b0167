"""An `Explanation` with the code that it is about: what the terminal and the notebook both show."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from judge.ipynb.places import is_cell_mark, place_of, trial_in_cells, words_in_cells
from judge.models.explanation import Explanation, Quantity, Step, Value
from judge.models.result import Result, Verdict
from judge.plural import counted
from judge.source import normalise
from judge.terminal.report import has_run

_GAP = "…"
_MOST_IDLE_LINES = 3
_OUTCOMES = {"return": "returns ", "raise": "raises ", "if": ""}


class History(NamedTuple):
    """The values that one line gave one name, in order."""

    prefix: str
    texts: list[str]
    note: str = ""


class Row(NamedTuple):
    """A line of code beside what it did. One with no `line` stands for what is left out."""

    line: int | None
    code: str
    histories: Sequence[History] = ()


def has_more_to_explain(result: Result) -> bool:
    """Of code that could not run at all, the verdict has said everything.

    In a hunt it would give a bug away, so it waits to be asked for.
    """
    return (
        not result.hunt
        and has_run(result)
        and result.verdict not in (Verdict.ACCEPTED, Verdict.JUDGE_ERROR)
    )


class Explained:
    """Line numbers count in the code. `place` and `label` give them as the learner sees them."""

    def __init__(self, explanation: Explanation, code: str, is_from_notebook: bool = False) -> None:
        self._code = normalise(code)
        self._lines = dict(enumerate(self._code.expandtabs(4).split("\n"), 1))
        self._is_from_notebook = is_from_notebook
        self.explanation = self._reworded(explanation) if is_from_notebook else explanation

    def source(self, line: int) -> str:
        return self._lines.get(line, "").rstrip()

    def place(self, line: int) -> str:
        cell, within = self._cell_and_line(line)
        return f"cell {cell}, line {within}" if cell else f"line {within}"

    def label(self, line: int) -> str:
        cell, within = self._cell_and_line(line)
        return f"{cell}:{within}" if cell else str(within)

    def leads_beyond(self, result: Result) -> list[str]:
        return [lead for lead in self.explanation.diagnoses if lead != result.diagnosis]

    def lines_beyond(self, result: Result) -> list[int]:
        """An error's own line is no news, unless an edit is known to mend it."""
        lines, told = self.explanation.lines, (result.cell, result.line)
        has_edits = self.explanation.has_edits
        return [line for line in lines if has_edits or self._cell_and_line(line) != told]

    def folded_rows(self) -> Iterator[Row]:
        """Each line once, in the code's order."""
        runs = defaultdict(list)
        for step in self._steps():
            runs[step.line].append(step)
        lines = [line for line in self._lines if line in runs or self._is_written(line)]
        shown = [line for line in lines if runs and line >= min(runs)]
        for has_steps, group in groupby(shown, lambda line: line in runs):
            rows = [Row(line, self.source(line), _histories(runs.get(line, []))) for line in group]
            if not has_steps and len(rows) > _MOST_IDLE_LINES:
                rows[_MOST_IDLE_LINES - 1 :] = [Row(None, _GAP)]
            yield from rows

    def step_rows(self) -> Iterator[Row]:
        """Each run of a line, in the order of time."""
        for step in self._steps():
            if step.skipped:
                yield Row(None, f"{_GAP} {counted(step.skipped, 'step')} left out")
            which = [History("", [], f"{step.kind} {step.nth} of {step.of}")] * (step.of > 1)
            values = [_history([value]) for value in step.values]
            yield Row(step.line, self.source(step.line), which + values)

    def has_repeats(self) -> bool:
        return len({step.line for step in self._steps()}) < len(self._steps())

    def trace_notes(self) -> Iterator[str]:
        if trace := self.explanation.trace:
            if trace.ending == "stopped":
                yield "Your code was still running when the trace stopped it."
            if trace.omitted:
                yield f"The trace leaves out {counted(trace.omitted, 'step')}."
            if trace.is_partial and any(each.line is None for each in trace.worked):
                yield "Not all could be compared, so your code may have a value that seems missing."

    def worked_rows(self) -> Iterator[tuple[Quantity, History, str]]:
        """Each of the worked solution's quantities, its value, and whether the code reaches it."""
        trace = self.explanation.trace
        for quantity in trace.worked if trace else []:
            value = _history([quantity])
            note = ", ".join(filter(None, [quantity.when, value.note]))
            if quantity.name == "return":
                value = value._replace(prefix=f"{quantity.function} returns ".lstrip())
            yield quantity, value._replace(note=note), self._standing_of(quantity)

    def as_json(self) -> dict[str, Any]:
        """As in a `Result`, a line of a notebook counts within its cell."""
        whole = self.explanation.model_dump()
        places = list(map(self._cell_and_line, whole["lines"]))
        whole |= {"lines": [line for _, line in places], "cells": [cell for cell, _ in places]}
        trace = whole["trace"] or {"steps": [], "worked": []}
        for part in (*whole["edits"], *trace["steps"], *trace["worked"]):
            for key in [key for key in ("line", "earlier_line") if key in part]:
                found = self._cell_and_line(part[key]) if part[key] else (None, None)
                part[key.replace("line", "cell")], part[key] = found
        return whole

    def _standing_of(self, quantity: Quantity) -> str:
        if quantity.line:
            return f"{'within ' * quantity.is_unnamed}your {self.place(quantity.line)}"
        if quantity.status != "first_missed":
            return "your code does without" if quantity.status == "bypassed" else "not reached"
        first = "the first that your code never reaches"
        if quantity.earlier_line:
            return f"{first}; {self.place(quantity.earlier_line)} had it the time before"
        return first

    def _steps(self) -> list[Step]:
        return self.explanation.trace.steps if self.explanation.trace else []

    def _is_written(self, line: int) -> bool:
        text = self.source(line)
        return bool(text) and not (self._is_from_notebook and is_cell_mark(text))

    def _cell_and_line(self, line: int) -> tuple[int | None, int]:
        return (place_of(self._code, line) if self._is_from_notebook else None) or (None, line)

    def _reworded(self, explanation: Explanation) -> Explanation:
        return explanation.model_copy(
            update={
                "diagnoses": [words_in_cells(each, self._code) for each in explanation.diagnoses],
                "message": words_in_cells(explanation.message, self._code),
                "trial": trial_in_cells(explanation.trial, self._code),
            }
        )


def _histories(runs: list[Step]) -> list[History]:
    by_name = defaultdict(list)
    for step in runs:
        for value in step.values:
            by_name[value.name].append(value)
    histories = list(map(_history, by_name.values()))
    if counts := sorted({step.of for step in runs if step.kind == "pass"}):
        least = f"{counts[0]} to " * (len(counts) > 1)
        histories.insert(0, History("", [], least + counted(counts[-1], "pass", "passes")))
    return histories


def _history(values: list[Value]) -> History:
    """The first two and the last. A value that stays the same stands once."""
    texts = [text for text, _ in groupby(value.text for value in values)]
    if len(texts) > 4:
        texts[2:-1] = [_GAP]
    forms = dict.fromkeys(filter(None, map(_form_of, (values[0], values[-1]))))
    name = values[0].name
    return History(_OUTCOMES.get(name, f"{name} = "), texts, " → ".join(forms))


def _form_of(value: Value) -> str:
    shape = f"shape {tuple(value.shape)}" if value.shape else ""
    return f"{shape} {value.dtype if value.dtype not in (None, 'float64') else ''}".strip()
