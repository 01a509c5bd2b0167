"""Finds a line that runs more often as an axis of the input grows.

Only repetition is counted: the passes of one run of a loop, the calls of one function in one run of
a line, and recursion. So a branch that the data decides, even within a loop, changes no count.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any

import numpy as np

from judge.sandbox.inside.failures import FILENAME
from judge.sandbox.inside.solution import Solution

Tracer = Callable[[FrameType, str, Any], Any]

# A long input is 8 times a short one. A loop over a part of the axis grows less surely than that.
_GROWTH = 3
_FEWEST_PASSES = 6
_MOST_LINES = 200_000
# Code without a loop runs a few hundred, and a verdict must not wait long for a mark.
_MOST_LINES_FOR_A_MARK = 10_000

# These loop on their caller's behalf, and what they call need have no lines of its own.
_VECTORIZE = np.vectorize.__call__.__code__
_APPLY_ALONG_AXIS = getattr(np.apply_along_axis, "__wrapped__").__code__  # noqa: B009


class _TooManyLines(BaseException):
    """Not an `Exception`, which the code might catch."""


def find_loop(solution: Solution, probes: list[dict[str, Any]], for_mark: bool) -> list[int] | str:
    """The line and the position of its probe; or else "free", or "unknown" if a call failed."""
    is_known = True

    def count(args: str) -> Counter[int]:
        nonlocal is_known
        repeats = _Repeats(_MOST_LINES_FOR_A_MARK if for_mark else _MOST_LINES)
        with suppress(BaseException):
            solution.run_through(json.loads(args), repeats.execute)
            return repeats.by_line
        is_known = False
        return repeats.by_line

    for position, probe in enumerate(probes):
        if line := _growing_line(count, probe):
            return [line, position]
        if for_mark and not is_known:
            break
    return "free" if is_known else "unknown"


def _growing_line(count: Callable[[str], Counter[int]], probe: dict[str, Any]) -> int | None:
    """Every long input must outdo every short one, which a loop until convergence seldom does."""
    enough = max(_FEWEST_PASSES, probe["length"] // 8)
    fewest: Counter[int] | None = None
    most: Counter[int] = Counter()
    lines: list[int] = []
    for long, short in zip(probe["long"], probe["short"], strict=True):
        fewest = count(long) if fewest is None else fewest & count(long)
        if max(fewest.values(), default=0) < enough:
            return None
        most |= count(short)
        lines = [line for line, n in fewest.items() if n >= max(enough, _GROWTH * most[line])]
        if not lines:
            return None
    return min(lines)


class _Frame:
    """One running function of the learner's."""

    def __init__(self, frame: FrameType) -> None:
        self.code = frame.f_code
        self.line: int = frame.f_lineno
        self.offset = -1
        self.passes: dict[int, int] = {}
        """By where the loop starts."""
        self.calls: dict[CodeType, int] = {}
        """Made by the line in hand."""


class _Repeats:
    def __init__(self, most_lines: int) -> None:
        self.by_line: Counter[int] = Counter()
        self._stack: list[_Frame] = []
        self._recursions: Counter[int] = Counter()
        self._lines_left = most_lines

    def execute(self, step: CodeType, scope: dict[str, Any]) -> None:
        sys.settrace(self._on_call)
        try:
            exec(step, scope)
        finally:
            sys.settrace(None)

    def _on_call(self, frame: FrameType, event: str, _: Any) -> Tracer | None:
        code = frame.f_code
        is_learners = code.co_filename == FILENAME
        if self._stack and frame.f_back:
            caller, called_by = self._stack[-1], frame.f_back.f_code
            if code is _VECTORIZE:
                self._note(caller.line, max(map(_size_of, frame.f_locals["args"]), default=0))
            # Not what a library does within one call, such as printing each entry of an array.
            if is_learners or called_by is caller.code or called_by is _APPLY_ALONG_AXIS:
                calls = caller.calls[code] = caller.calls.get(code, 0) + 1
                self._note(caller.line, calls)
            if is_learners and any(each.code is code for each in reversed(self._stack)):
                self._recursions[caller.line] += 1
                self._note(caller.line, self._recursions[caller.line])
        if not is_learners:
            return None
        if not self._stack:  # The problem's own steps may call it once for each item.
            self._recursions.clear()
        self._stack.append(_Frame(frame))
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, _: Any) -> Tracer:
        if event == "line":
            running, offset, line = self._stack[-1], frame.f_lasti, frame.f_lineno
            if offset <= running.offset:
                passes = running.passes
                if len(passes) > 1:  # The loops within this one start again.
                    passes = running.passes = {at: n for at, n in passes.items() if at <= offset}
                passes[offset] = passes.get(offset, 0) + 1
                # A `for` jumps back to its own line, and a `while` from it.
                self._note(min(line, running.line), passes[offset])
            running.offset, running.line = offset, line
            running.calls.clear()
            self._lines_left -= 1
            if self._lines_left < 0:
                raise _TooManyLines
        elif event == "return":
            self._stack.pop()
        return self._on_line

    def _note(self, line: int, times: int) -> None:
        if times > self.by_line.get(line, 0):
            self.by_line[line] = times


def _size_of(argument: object) -> int:
    """Of something that NumPy would make an array of."""
    if isinstance(argument, (list, tuple, range)):
        return sum(map(_size_of, argument))
    return int(np.prod(getattr(argument, "shape", ())))
