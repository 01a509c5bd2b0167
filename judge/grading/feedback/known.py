"""Recognises a problem's known mistakes by behaviour alone."""

import math
from collections.abc import Sequence

from judge.grading.compare import agree, numbers_in
from judge.grading.trial import in_expected_form, is_right
from judge.problem import Call, Problem, Slip, Symptoms, Tolerance
from judge.sandbox.inside.wire import decode, encode
from judge.sandbox.job import Attempt

ARITHMETIC = "arithmetic"
_ARITHMETIC_ERRORS = ("ZeroDivisionError", "OverflowError", "FloatingPointError")
_DOMAIN_ERRORS = ("math domain error", "expected a positive input", "expected a nonnegative input")
# So many matching wrong values identify a mistake, however the code treats its edge cases.
_ENOUGH_VALUES = 4


def known_mistake(problem: Problem, attempts: list[Attempt]) -> str | None:
    feedback = problem.feedback
    if not feedback or len(attempts) < len(feedback.pool):
        return None
    slips = slips_of(problem, feedback.pool, attempts)
    if not slips or all(attempt.failure for attempt in attempts):
        return None
    for matches in (behaves_as, _returns_as):
        suspects = (mistake for mistake in feedback.mistakes if mistake.slips)
        found = {m.says for m in suspects if matches(m, slips, problem.tolerance)}
        if found:
            # A wrong diagnosis is worse than none.
            return found.pop() if len(found) == 1 else None
    return None


def slips_of(
    problem: Problem, calls: Sequence[Call], attempts: Sequence[Attempt]
) -> dict[int, Slip]:
    """What a program did, by position, wherever that was not the right answer."""
    return {
        index: Slip(breaks=breaks)
        if (breaks := breakdown(attempt))
        else Slip(returns=encode(in_expected_form(problem, call, attempt)))
        for index, (call, attempt) in enumerate(zip(calls, attempts, strict=False))
        if not is_right(problem, call, attempt)
    }


def breakdown(attempt: Attempt) -> str | None:
    """Where `math` raises an error NumPy returns NaN or infinity, so the two count as one."""
    if failure := attempt.failure:
        in_domain = not any(text in failure.message for text in _DOMAIN_ERRORS)
        if failure.error not in _ARITHMETIC_ERRORS and in_domain:
            return failure.error or failure.kind
        return ARITHMETIC
    return None if all(map(math.isfinite, numbers_in(attempt.value))) else ARITHMETIC


def same_slip(ours: Slip | None, theirs: Slip | None, tolerance: Tolerance) -> bool:
    if ours is None or theirs is None:
        return ours is theirs
    return ours.breaks == theirs.breaks and agree(
        decode(ours.returns), decode(theirs.returns), tolerance
    )


def behaves_as(mistake: Symptoms, slips: dict[int, Slip], tolerance: Tolerance) -> bool:
    return mistake.slips.keys() == slips.keys() - mistake.unsteady and all(
        same_slip(slip, slips[index], tolerance) for index, slip in mistake.slips.items()
    )


def _returns_as(mistake: Symptoms, slips: dict[int, Slip], tolerance: Tolerance) -> bool:
    """The same values wherever the mistake returns any."""
    returned = {index: slip for index, slip in mistake.slips.items() if not slip.breaks}
    return (
        slips.keys() - mistake.unsteady <= mistake.slips.keys()
        and all(same_slip(slip, slips.get(index), tolerance) for index, slip in returned.items())
        and len({repr(slip.returns) for slip in returned.values()}) >= _ENOUGH_VALUES
    )
