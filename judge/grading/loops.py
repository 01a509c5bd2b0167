"""Whether code has a Python loop over one of the axes that its problem names in `vectorise`."""

import math
from collections.abc import Callable
from itertools import islice
from typing import Any, Literal, NamedTuple

from judge.grading.domain.resizing import Lengths, Resizer, as_text, items_in
from judge.grading.domain.run import PATIENT_SECONDS
from judge.grading.execute import Execution
from judge.grading.remembered import remembered
from judge.model import Model
from judge.models.problem import Problem
from judge.sandbox.base import Sandbox, SandboxError
from judge.sandbox.job import Attempt, Failure

_SHORT_LENGTHS = (8, 5, 3, 2)
"""The first whose long input is small enough is taken."""
_TIMES_AS_LONG = 8
_MOST_ITEMS = 5000
_INPUTS_A_LENGTH = 3
_CHOSEN_FROM = 5
_SEEDS = 20


class AxisCannotGrow(SandboxError):
    def __init__(self, axis: str) -> None:
        super().__init__(f"The problem's domain makes no inputs that are long in {axis} alone.")
        self.axis = axis


class Probe(Model):
    """Inputs, each as JSON, that differ only in their data and in the length of one axis."""

    axis: str
    length: int
    """In the long ones."""
    short: list[str]
    long: list[str]


class Probes(Model):
    each: list[Probe]


class Looping(NamedTuple):
    kind: Literal["loop", "free", "unknown"]
    """It is unknown if the code failed on a probe, or ran too many lines to count."""
    line: int = 0
    axis: str = ""
    failure: Failure | None = None

    @property
    def sentence(self) -> str:
        return f"Line {self.line} is a Python loop over {self.axis}."


def probes_for(sandbox: Sandbox, problem: Problem) -> list[Probe]:
    if not problem.vectorise:
        return []
    return remembered(Probes, problem, lambda: _make_probes(sandbox, problem)).each


def look_for_loops(
    execution: Execution, probes: list[Probe], *, for_mark: bool = False
) -> Callable[[], Looping]:
    """The child starts once its earlier work is done. Call what this returns for the outcome."""
    replies = execution.begin("find_loop", [vars(probe) for probe in probes], for_mark)
    return lambda: _read(next(replies, Attempt()), probes)


def looping_of(sandbox: Sandbox, problem: Problem, code: str) -> Looping:
    """In a child of its own."""
    probes = probes_for(sandbox, problem)
    with Execution(sandbox, problem, code) as execution:
        return look_for_loops(execution, probes)()


def breach_of_rule(looping: Looping) -> Failure | None:
    """For a problem that forbids the loop."""
    if looping.kind != "loop":
        return None
    message = (
        f"{looping.sentence} Your answers to the examples are right, but this problem asks for "
        "array operations that take the whole axis at once."
    )
    return Failure(kind="rule", message=message, frames=[(looping.line, "<module>", 1)])


def _read(reply: Attempt, probes: list[Probe]) -> Looping:
    match reply.value:
        case "free":
            return Looping(kind="free")
        case [int(line), int(probe)] if 0 < line < 2**31 and 0 <= probe < len(probes):
            return Looping(kind="loop", line=line, axis=probes[probe].axis)
    return Looping(kind="unknown", failure=reply.failure)


def _make_probes(sandbox: Sandbox, problem: Problem) -> Probes:
    with Resizer(sandbox, problem, seconds=PATIENT_SECONDS) as resizer:
        probes: list[Probe] = []
        for axis in problem.vectorise:
            # Some settings may leave it no room, as one stride of several can.
            made = [_probe(resizer, axis, setting) for setting in resizer.settings]
            if not any(made):
                raise AxisCannotGrow(axis)
            probes += filter(None, made)
    return Probes(each=probes)


def _probe(resizer: Resizer, axis: str, setting: int) -> Probe | None:
    # An axis that another bounds, as a window is by its signal, needs that one to be long too.
    for roomy in [None, *(name for name in resizer.domain.sizes if name != axis)]:
        for short in _SHORT_LENGTHS:
            length = _TIMES_AS_LONG * short
            others = {roomy: length + short} if roomy else {}
            most_items = math.inf if short == _SHORT_LENGTHS[-1] else _MOST_ITEMS
            if not (longs := _varied(resizer, others | {axis: length}, setting, most_items)):
                continue
            if shorts := _varied(
                resizer, others | {axis: _at_least(resizer, axis, short)}, setting
            ):
                texts = [list(map(as_text, inputs)) for inputs in (shorts, longs)]
                return Probe(axis=axis, length=length, short=texts[0], long=texts[1])
    return None


def _at_least(resizer: Resizer, axis: str, length: int) -> int:
    domain = resizer.domain
    least = domain.sizes[axis][0] if axis in domain.sizes else domain.inputs[axis].min
    return max(length, least) if isinstance(least, int) else length


def _varied(
    resizer: Resizer, lengths: Lengths, setting: int, most_items: float = math.inf
) -> list[list[Any]]:
    """Not a mask that is all False, say, over whose entries a loop would have nothing to do."""
    fitting = resizer.fitting(lengths, setting, range(_SEEDS), most_items)
    drawn = [args for _, args in islice(fitting, _CHOSEN_FROM)]
    drawn.sort(key=lambda args: -sum(min(len(set(items_in(arg))), 4) for arg in args))
    return drawn[:_INPUTS_A_LENGTH] if len(drawn) >= _INPUTS_A_LENGTH else []
