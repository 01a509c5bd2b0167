"""Recognises a problem's known mistakes by behaviour alone."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import islice
from typing import Any

from judge.grading.compare import agree, numbers_in
from judge.grading.execute import Execution
from judge.grading.feedback.patterns import breakdown
from judge.grading.generated import generated_for
from judge.grading.grader import Observed
from judge.grading.graders import grader_of
from judge.grading.remembered import remembered
from judge.grading.shared_child import SharedChild
from judge.model import Model
from judge.models.problem import Call, KnownMistake, Problem, Tolerance
from judge.sandbox.base import Sandbox
from judge.sandbox.inside.wire import decode, encode
from judge.sandbox.job import Attempt

# So many matching wrong values identify a mistake, however the code treats its edge cases.
_ENOUGH_VALUES = 4
# The larger inputs are proven free of ties for right code only.
UNLIKE_BY_ROUNDING = 0.15
# Near a checker's limits, the draws decide which of its sentences an input gets.
_UNLIKE_BY_CHANCE = 0.3
_SAMPLE_STEP = 8


class WrongOutput(Model):
    """What a program does on one input, where that is not the right answer."""

    returns: Any = None
    breaks: str | None = None
    """The exception's class, or `arithmetic` for any error of arithmetic, NaN or infinity."""


WrongOutputs = dict[int, WrongOutput]
"""By position in the pool."""


class MistakeOutputs(Model):
    each: list[WrongOutputs]


def known_mistake(
    sandbox: Sandbox, problem: Problem, attempts: list[Attempt]
) -> KnownMistake | None:
    """The one that behaves as the code did on the pool."""
    pool = generated_for(sandbox, problem).pool
    if not problem.generated or len(attempts) < len(pool):
        return None
    theirs = wrong_outputs_of(problem, pool, attempts)
    if not theirs or all(attempt.failure for attempt in attempts):
        return None
    suspects = []
    for mistake, ours in zip(problem.mistakes, mistake_outputs(sandbox, problem), strict=True):
        unsteady = problem.generated.unsteady.get(mistake.name, [])
        if ours := _without(ours, unsteady):
            suspects.append((mistake, ours, _without(theirs, unsteady)))
    for matches in (_behaves_alike, _is_faulted_alike if problem.random else _returns_alike):
        alike = (each for each, ours, seen in suspects if matches(ours, seen, problem.tolerance))
        if found := {mistake.says: mistake for mistake in alike}:
            # A wrong diagnosis is worse than none.
            return found.popitem()[1] if len(found) == 1 else None
    return None


def mistake_outputs(sandbox: Sandbox, problem: Problem) -> list[WrongOutputs]:
    """Run here, since what a mistake returns can depend on the CPU and on the libraries."""
    pool = generated_for(sandbox, problem).pool
    return remembered(MistakeOutputs, problem, lambda: _run_mistakes(sandbox, problem, pool)).each


def is_no_coincidence(
    sandbox: Sandbox, problem: Problem, code: str, mistake: KnownMistake, pool: Observed
) -> bool:
    """Whether code that is like the mistake on the pool goes on being so on larger inputs.

    Small inputs make different mistakes look alike, and coarse answers need the most evidence.
    """
    judged = generated_for(sandbox, problem).judged[:: -1 if _are_coarse(pool) else -_SAMPLE_STEP]

    def returned_by(source: str) -> WrongOutputs:
        with Execution(sandbox, problem, source) as execution:
            return wrong_outputs_of(problem, judged, list(execution.attempts(judged)))

    ours, theirs = returned_by(mistake.source), returned_by(code)
    pairs = [(ours.get(index), theirs.get(index)) for index in ours.keys() | theirs.keys()]
    pairs = [pair for pair in pairs if not any(each and each.breaks for each in pair)]
    unlike = sum(not same_output(*pair, problem.tolerance) for pair in pairs)
    share = _UNLIKE_BY_CHANCE if problem.random else UNLIKE_BY_ROUNDING
    return unlike <= max(1, share * len(pairs))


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
    if problem.random:  # Its values are never the same twice, but what is wrong with them is.
        return WrongOutput(returns=re.sub(r"-?\d[\d.,e-]*", "", attempt.objection or ""))
    return WrongOutput(returns=encode(grader.in_expected_form(call, attempt)))


def same_output(ours: WrongOutput | None, theirs: WrongOutput | None, tolerance: Tolerance) -> bool:
    if ours is None or theirs is None:
        return ours is theirs
    return ours.breaks == theirs.breaks and agree(
        decode(ours.returns), decode(theirs.returns), tolerance
    )


def _run_mistakes(sandbox: Sandbox, problem: Problem, pool: list[Call]) -> MistakeOutputs:
    with SharedChild(sandbox, problem) as child:
        runs = (child.run(mistake.source, pool) for mistake in problem.mistakes)
        return MistakeOutputs(each=[wrong_outputs_of(problem, pool, run) for run in runs])


def _are_coarse(observed: Observed) -> bool:
    """Labels, counts and accuracies, which unlike long decimals can agree by chance."""
    numbers = {n for _, attempt in observed for n in numbers_in(attempt.value) if math.isfinite(n)}
    long = (n for n in numbers if not math.isclose(n, Fraction(n).limit_denominator(1000)))
    return len(list(islice(long, _ENOUGH_VALUES))) < _ENOUGH_VALUES


def _without(outputs: WrongOutputs, positions: list[int]) -> WrongOutputs:
    return {index: wrong for index, wrong in outputs.items() if index not in positions}


def _behaves_alike(ours: WrongOutputs, theirs: WrongOutputs, tolerance: Tolerance) -> bool:
    return ours.keys() == theirs.keys() and all(
        same_output(wrong, theirs[index], tolerance) for index, wrong in ours.items()
    )


def _is_faulted_alike(ours: WrongOutputs, theirs: WrongOutputs, _: Tolerance) -> bool:
    """The checker's same objections, on whichever inputs chance showed them."""
    return set(ours.values()) == set(theirs.values())


def _returns_alike(ours: WrongOutputs, theirs: WrongOutputs, tolerance: Tolerance) -> bool:
    """The same values wherever the mistake returns any."""
    returned = {index: wrong for index, wrong in ours.items() if not wrong.breaks}
    return (
        theirs.keys() <= ours.keys()
        and all(same_output(wrong, theirs.get(i), tolerance) for i, wrong in returned.items())
        and len({repr(wrong.returns) for wrong in returned.values()}) >= _ENOUGH_VALUES
    )
