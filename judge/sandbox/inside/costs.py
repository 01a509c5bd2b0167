"""What one call costs. Only its steps are measured, and not the making of its arguments."""

import json
import sys
import tracemalloc
from collections import defaultdict
from contextlib import suppress
from time import thread_time
from types import CodeType, FrameType
from typing import Any

from judge.sandbox.inside.failures import FILENAME
from judge.sandbox.inside.script import Execute
from judge.sandbox.inside.solution import Solution
from judge.sandbox.inside.timer import OutOfTime, Timer

_MOST_CALLS = 5
_SECONDS_FOR_REPEATS = 0.01
_CLOCK_SECONDS = 1e-7


def cost_of(solution: Solution, text: str, seconds: float) -> dict[str, Any] | str:
    """The fields of a `Cost`; or why there is none: "time", "memory" or "error"."""
    args = json.loads(text)
    try:
        least = _least_seconds(solution, args, seconds)
    except OutOfTime:
        return "time"
    except BaseException as error:
        return "memory" if solution.script.runtime.is_out_of_memory(error) else "error"
    peak = None
    with suppress(BaseException):
        peak = _peak_bytes(solution, args, seconds)
    return {"seconds": max(least, _CLOCK_SECONDS), "peak_bytes": peak}


def slowest_line(solution: Solution, text: str, seconds: float) -> list[float] | None:
    """The line, and its share of the time. If the time runs out, that is of the part that ran."""
    clock = _LineClock()
    with suppress(BaseException):
        _run(solution, json.loads(text), clock.execute, seconds)
    if not (total := sum(clock.seconds.values())):
        return None
    line = max(clock.seconds, key=clock.seconds.__getitem__)
    return [line, clock.seconds[line] / total]


def _run(solution: Solution, args: list[Any], execute: Execute, seconds: float) -> None:
    with Timer() as timer, timer.limit(seconds):
        solution.run_through(args, execute)


def _least_seconds(solution: Solution, args: list[Any], seconds: float) -> float:
    times: list[float] = []

    def execute(step: CodeType, scope: dict[str, Any]) -> None:
        started = thread_time()
        exec(step, scope)
        times[-1] += thread_time() - started

    # The first call also pays for the memory that it is the first to touch.
    enough = thread_time() + _SECONDS_FOR_REPEATS
    while len(times) < 2 or (len(times) < _MOST_CALLS and thread_time() < enough):
        times.append(0)
        _run(solution, args, execute, seconds)
        if times[0] > 3 * _SECONDS_FOR_REPEATS:
            break
    return min(times)


def _peak_bytes(solution: Solution, args: list[Any], seconds: float) -> int:
    """The most that any one step took."""
    peaks = [0]

    def execute(step: CodeType, scope: dict[str, Any]) -> None:
        with solution.script.runtime.watch_memory() as librarys_peak:
            tracemalloc.start()
            try:
                exec(step, scope)
                peaks.append(tracemalloc.get_traced_memory()[1] + librarys_peak())
            finally:
                tracemalloc.stop()

    _run(solution, args, execute, seconds)
    return max(peaks)


class _LineClock:
    """A line's time includes what it calls, but for the learner's own functions."""

    def __init__(self) -> None:
        self.seconds: defaultdict[int, float] = defaultdict(float)
        self._lines: list[int] = []
        self._since = 0.0

    def execute(self, step: CodeType, scope: dict[str, Any]) -> None:
        sys.settrace(self._on_event)
        try:
            exec(step, scope)
        finally:
            sys.settrace(None)

    def _on_event(self, frame: FrameType, event: str, _: Any) -> Any:
        if frame.f_code.co_filename != FILENAME:
            return None
        now, lines = thread_time(), self._lines
        if lines:
            self.seconds[lines[-1]] += now - self._since
        if event == "call":
            lines.append(lines[-1] if lines else frame.f_lineno)
        elif event == "line":
            lines[-1] = frame.f_lineno
        elif event == "return":
            lines.pop()
        self._since = thread_time()  # Read again, to leave out this function's own time.
        return self._on_event
