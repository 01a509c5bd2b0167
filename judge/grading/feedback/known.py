"""Recognises a problem's known mistakes by behaviour alone."""

from collections.abc import Sequence
from typing import Any

from judge.grading.compare import agree
from judge.grading.execute import Execution
from judge.grading.feedback.patterns import breakdown
from judge.grading.generated import generated_for
from judge.grading.graders import grader_of
from judge.grading.remembered import remembered
from judge.model import Model
from judge.models.problem import Call, Problem, Tolerance
from judge.sandbox.base import Sandbox
from judge.sandbox.inside.wire import decode, encode
from judge.sandbox.job import Attempt

# So many matching wrong values identify a mistake, however the code treats its edge cases.
_ENOUGH_VALUES = 4


class WrongOutput(Model):
    """What a program does on one input, where that is not the right answer."""

    returns: Any = None
    breaks: str | None = None
    """The exception's class, or `arithmetic` for any error of arithmetic, NaN or infinity."""


WrongOutputs = dict[int, WrongOutput]
"""By position in the pool."""


class MistakeOutputs(Model):
    each: list[WrongOutputs]


def known_mistake(sandbox: Sandbox, problem: Problem, attempts: list[Attempt]) -> str | None:
    """`attempts` are at the pool."""
    pool = generated_for(sandbox, problem).pool
    if not problem.generated or len(attempts) < len(pool):
        return None
    theirs = wrong_outputs_of(problem, pool, attempts)
    if not theirs or all(attempt.failure for attempt in attempts):
        return None
    # Run here, since what a mistake returns can depend on the CPU and on the libraries.
    outputs = remembered(MistakeOutputs, problem, lambda: _run_mistakes(sandbox, problem, pool))
    suspects = []
    for mistake, ours in zip(problem.mistakes, outputs.each, strict=True):
        unsteady = problem.generated.unsteady.get(mistake.name, [])
        if ours := _without(ours, unsteady):
            suspects.append((mistake.says, ours, _without(theirs, unsteady)))
    for matches in (_behaves_alike, _returns_alike):
        if found := {
            says for says, ours, seen in suspects if matches(ours, seen, problem.tolerance)
        }:
            # A wrong diagnosis is worse than none.
            return found.pop() if len(found) == 1 else None
    return None


def wrong_outputs_of(
    problem: Problem, calls: Sequence[Call], attempts: Sequence[Attempt]
) -> WrongOutputs:
    return {
        index: wrong
        for index, (call, attempt) in enumerate(zip(calls, attempts, strict=False))
        if (wrong := wrong_output_of(problem, call, attempt))
    }


def wrong_output_of(problem: Problem, call: Call, attempt: Attempt) -> WrongOutput | None:
    grader = grader_of(problem)
    if grader.is_right(call, attempt):
        return None
    if breaks := breakdown(attempt):
        return WrongOutput(breaks=breaks)
    return WrongOutput(returns=encode(grader.in_expected_form(call, attempt)))


def same_output(ours: WrongOutput | None, theirs: WrongOutput | None, tolerance: Tolerance) -> bool:
    if ours is None or theirs is None:
        return ours is theirs
    return ours.breaks == theirs.breaks and agree(
        decode(ours.returns), decode(theirs.returns), tolerance
    )


def _run_mistakes(sandbox: Sandbox, problem: Problem, pool: list[Call]) -> MistakeOutputs:
    def outputs_of(source: str) -> WrongOutputs:
        with Execution(sandbox, problem, source) as execution:
            return wrong_outputs_of(problem, pool, list(execution.attempts(pool)))

    return MistakeOutputs(each=[outputs_of(mistake.source) for mistake in problem.mistakes])


def _without(outputs: WrongOutputs, positions: list[int]) -> WrongOutputs:
    return {index: wrong for index, wrong in outputs.items() if index not in positions}


def _behaves_alike(ours: WrongOutputs, theirs: WrongOutputs, tolerance: Tolerance) -> bool:
    return ours.keys() == theirs.keys() and all(
        same_output(wrong, theirs[index], tolerance) for index, wrong in ours.items()
    )


def _returns_alike(ours: WrongOutputs, theirs: WrongOutputs, tolerance: Tolerance) -> bool:
    """The same values wherever the mistake returns any."""
    returned = {index: wrong for index, wrong in ours.items() if not wrong.breaks}
    return (
        theirs.keys() <= ours.keys()
        and all(same_output(wrong, theirs.get(i), tolerance) for i, wrong in returned.items())
        and len({repr(wrong.returns) for wrong in returned.values()}) >= _ENOUGH_VALUES
    )
