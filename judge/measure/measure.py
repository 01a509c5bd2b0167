"""The one function behind `measure`, for the terminal, the page and the API."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import ValidationError

from judge.explain.budget import Budget
from judge.grading.execute import Execution, with_retries
from judge.grading.grade import passes_examples, try_examples
from judge.grading.library import library_of
from judge.grading.loops import AxisCannotGrow, Probe, look_for_loops, probes_for
from judge.measure import wording
from judge.measure.ladder import STEP, Ladder, ladder_for
from judge.models.measurement import Cost, CostsAtSize, Measurement, SlowestLine
from judge.models.problem import Problem
from judge.sandbox.base import Sandbox
from judge.source import normalise

SECONDS = 2.0
"""Of CPU, in the host and in all its children."""

_SECONDS_A_CALL = 0.3
# Watching memory or lines makes a call several times slower, and there are two solutions.
_SECONDS_EXPECTED_OF_A_CALL = 0.06
_SECONDS_FOR_LINES = 0.35
_MAX_LINE_CHARACTERS = 300


@dataclass
class _Climber:
    """One solution, on ever larger inputs."""

    execution: Execution
    costs: dict[int, Cost] = field(default_factory=dict)
    stop: str | None = None
    """Why it went no further."""

    def climb(self, size: int, args: str) -> None:
        if self.stop:
            return
        if self._seconds_expected() > _SECONDS_EXPECTED_OF_A_CALL:
            self.stop = wording.OUT_OF_TIME
            return
        reply = self.execution.ask("cost_of", args, _SECONDS_A_CALL)
        try:
            self.costs[size] = Cost.model_validate(reply.value)
        except ValidationError:
            self.stop = wording.of_failure(reply)

    def _seconds_expected(self) -> float:
        times = [cost.seconds for cost in self.costs.values()]
        return times[-1] * max(STEP, times[-1] / times[-2]) if len(times) > 1 else 0


def measure(
    sandbox: Sandbox, problem: Problem, code: str, *, is_wanted: Callable[[], bool] = lambda: True
) -> Measurement:
    """Once `is_wanted` is false, this soon returns what it has. May raise `SandboxError`."""
    if problem.random:
        return Measurement(findings=[wording.RANDOM])

    def attempt() -> Measurement:
        # These are worked out once a machine, so outside the budget.
        ladder, probes = ladder_for(sandbox, problem), []
        with suppress(AxisCannotGrow):
            probes = probes_for(sandbox, problem)
        if not ladder.inputs:
            return Measurement(findings=[wording.NO_LARGE_INPUT])
        budget = Budget(sandbox, SECONDS, is_wanted)
        with budget.leaving(0):
            return _measure(budget, problem, normalise(code), ladder, probes)
        return Measurement(findings=[wording.TOO_SLOW])

    return with_retries(attempt)


def _measure(
    budget: Budget, problem: Problem, code: str, ladder: Ladder, probes: list[Probe]
) -> Measurement:
    # A child stops its own calls, but not one that is within a library. That ends the child.
    hurried = problem.model_copy(update={"time_limit": min(problem.time_limit, SECONDS / 2)})
    reference = problem.reference_in(library_of(code, problem))
    with Execution(budget, hurried, code) as own, Execution(budget, hurried, reference) as other:
        if not passes_examples(own, try_examples(own, problem.examples)):
            return Measurement(findings=[wording.NOT_RIGHT])
        try_examples(other, problem.examples)  # A first call is slower, so both have had one.
        yours, theirs = _Climber(own), _Climber(other)
        with budget.leaving(_SECONDS_FOR_LINES):
            for size, args in ladder.inputs.items():
                yours.climb(size, args)
                theirs.climb(size, args)
    if not yours.costs:
        return Measurement(findings=[wording.of_no_start(yours.stop)])

    slowest = loop = None
    # A child of its own, since the last may have been left in the middle of a call.
    with budget.leaving(0), Execution(budget, hurried, code) as execution:
        try_examples(execution, problem.examples[:1])
        if probes and (looping := look_for_loops(execution, probes)()).kind == "loop":
            loop = looping.sentence
        slowest = _slowest_line(execution, code, ladder, yours.costs)
    sizes = [
        CostsAtSize(size=size, yours=yours.costs.get(size), reference=theirs.costs.get(size))
        for size in sorted({*yours.costs, *theirs.costs})
    ]
    found = Measurement(axes=ladder.axes, sizes=sizes, slowest=slowest)
    stop = None if len(yours.costs) == len(ladder.inputs) else yours.stop or wording.OUT_OF_TIME
    return found.model_copy(update={"findings": list(wording.findings(found, stop, loop))})


def _slowest_line(
    execution: Execution, code: str, ladder: Ladder, costs: dict[int, Cost]
) -> SlowestLine | None:
    # Timing each line makes a tight loop many times slower.
    quick = [size for size, cost in costs.items() if cost.seconds < _SECONDS_FOR_LINES / 40]
    args, lines = ladder.inputs[max(quick, default=min(costs))], code.split("\n")
    match execution.ask("slowest_line", args, _SECONDS_FOR_LINES / 2).value:
        case [int(line), float(share)] if 0 < line <= len(lines) and 0 <= share <= 1:
            text = lines[line - 1].strip()[:_MAX_LINE_CHARACTERS]
            return SlowestLine(line=line, text=text, share=share)
    return None
