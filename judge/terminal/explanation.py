"""An explanation as lines of text."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.text import Text

from judge.models.result import Result
from judge.terminal.console import plain
from judge.terminal.explained import Explained, History, Row
from judge.terminal.report import Reporter, counterexample_heading
from judge.terminal.values import lay_out

_LEAST_ROOM_FOR_VALUES = 36
_MARKS = {"reached": ("✓", "green"), "first_missed": ("✗", "bold red")}


class ExplanationReporter(Reporter):
    def first_lead(self, explained: Explained, result: Result) -> Iterator[Text]:
        """The little that follows a verdict by itself. It repeats nothing that `result` said."""
        for lead in explained.leads_beyond(result)[:1]:
            yield from _heading("Also" if result.diagnosis else "Diagnosis", "bold yellow")
            yield from self._prose(lead)
        yield from _suspects(explained, explained.lines_beyond(result))

    def whole(
        self, explained: Explained, *, every_step: bool = False, edits: bool = False
    ) -> Iterator[Text]:
        """The evidence first and the leads last, where the eye rests."""
        found = explained.explanation
        if not found.trial or found.message != found.trial.message:
            yield Text()
            yield from self._prose(found.message)
        if found.trial:
            yield from _heading(counterexample_heading(found.trial))
            yield from self.trial(found.trial)
        if found.trace:
            yield from _heading("What your code does on it")
            rows = explained.step_rows() if every_step else explained.folded_rows()
            yield from self._beside_the_code(explained, list(rows))
            yield from self._worked(explained)
            for note in explained.trace_notes():
                yield from self._prose(note, "dim")
        for number, lead in enumerate(found.diagnoses):
            yield from _heading("Also" if number else "Diagnosis", "bold yellow")
            yield from self._prose(lead)
        yield from _suspects(explained, found.lines)
        for edit in found.edits if edits else []:
            yield from _heading(f"An edit at {explained.place(edit.line)}", "bold yellow")
            yield from (plain(f"  - {line}", "red") for line in edit.before)
            yield from (plain(f"  + {line}", "green") for line in edit.after)

    def _beside_the_code(self, explained: Explained, rows: list[Row]) -> Iterator[Text]:
        """Values start in one column. Those of a line that reaches into it go below that line."""
        labels = [explained.label(row.line) if row.line else "" for row in rows]
        digits = max(map(len, labels), default=0)
        lefts = [
            _code_line(label.rjust(digits), row.code, row.line in explained.explanation.lines)
            for label, row in zip(labels, rows, strict=True)
        ]
        furthest = min(self._width // 2 + 6, self._width - _LEAST_ROOM_FOR_VALUES)
        ends = [left.cell_len + 3 for left, row in zip(lefts, rows, strict=True) if row.histories]
        column = max((end for end in ends if end <= furthest), default=digits + 12)
        for left, row in zip(lefts, rows, strict=True):
            values = [line for each in row.histories for line in _laid(each, self._width - column)]
            if not values or left.cell_len + 3 > column:
                yield left
                left = Text()
            for start, value in zip_longest([left][: len(values)], values, fillvalue=Text()):
                yield Text.assemble(start, " " * (column - start.cell_len), value)

    def _worked(self, explained: Explained) -> Iterator[Text]:
        if rows := list(explained.worked_rows()):
            yield from _heading("What the worked solution has on it")
        for quantity, value, standing in rows:
            mark, style = _MARKS.get(quantity.status, ("·", "dim"))
            lines = _laid(value, self._width - 4)
            _add_remark(lines, plain(f"← {standing}", style), self._width - 4)
            yield Text.assemble(plain(f"  {mark} ", style), lines[0])
            yield from (Text.assemble("    ", line) for line in lines[1:])


def _heading(words: str, style: str = "bold") -> Iterator[Text]:
    yield from (Text(), plain(words, style))


def _suspects(explained: Explained, lines: Sequence[int]) -> Iterator[Text]:
    if lines:
        yield Text()
    for line in lines:
        place = plain(f"▶ {explained.place(line)}  ", "bold yellow")
        yield Text.assemble(place, plain(explained.source(line).strip()))


def _code_line(label: str, code: str, is_suspect: bool) -> Text:
    mark, style = ("▶", "bold yellow") if is_suspect else (" ", "")
    return Text.assemble(plain(f"{mark} {label}  ", style or "dim"), plain(code, style))


def _laid(history: History, width: int) -> list[Text]:
    """On one line if that fits. Or else only the first and the last, with matrices in columns."""
    prefix, texts, note = history
    joined = " → ".join(texts)
    if len(texts) > 1 and len(prefix + joined) <= width:
        blocks = [(prefix, [joined])]
    else:
        starts = [prefix, "last: ".rjust(len(prefix))]
        ends = zip(starts, texts[:1] + texts[1:][-1:], strict=False)
        blocks = [(start, _wrapped(text, width - len(start))) for start, text in ends]
    lines = [
        Text.assemble(plain(" " * len(start) if index else start, "cyan"), plain(line))
        for start, block in blocks
        for index, line in enumerate(block)
    ]
    if note:
        _add_remark(lines, plain(note, "dim"), width)
    return lines


def _wrapped(text: str, width: int) -> list[str]:
    width = max(width, 20)
    lines = ("".join(piece.text for piece in line) for line in lay_out(text, (), width))
    return [part for line in lines for part in textwrap.wrap(line, width) or [""]]


def _add_remark(lines: list[Text], remark: Text, width: int) -> None:
    if lines and lines[-1].cell_len + 2 + remark.cell_len <= width:
        lines[-1] = Text.assemble(lines[-1], "  ", remark)
    else:
        lines.append(remark)
