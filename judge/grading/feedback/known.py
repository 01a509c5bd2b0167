"""Recognises a problem's known mistakes by behaviour alone."""

import math
from collections.abc import Sequence

from judge.grading.compare import agree, numbers_in
from judge.grading.execute import Execution
from judge.grading.trial import in_expected_form, is_right
from judge.problem import Call, Problem, Slip, Symptoms, Tolerance
from judge.sandbox.base import Sandbox
from judge.sandbox.inside.wire import decode, encode
from judge.sandbox.job import Attempt

ARITHMETIC = "arithmetic"
_ARITHMETIC_ERRORS = ("ZeroDivisionError", "OverflowError", "FloatingPointError")
_DOMAIN_ERRORS = ("math domain error", "expected a positive input", "expected a nonnegative input")
# So many matching wrong values identify a mistake, however the code treats its edge cases.
_ENOUGH_VALUES = 4


def known_mistake(sandbox: Sandbox, problem: Problem, attempts: list[Attempt]) -> str | None:
    feedback = problem.feedback
    if not feedback or len(attempts) < len(feedback.pool):
        return None
    slips = slips_of(problem, feedback.pool, attempts)
    if not slips or all(attempt.failure for attempt in attempts):
        return None
    suspects = feedback.mistakes
    if not any(m.slips and behaves_as(m, slips, problem.tolerance) for m in suspects):
        here = (_on_this_machine(sandbox, problem, feedback.pool, m, slips) for m in suspects)
        suspects = [mistake for mistake in here if mistake]
    for matches in (behaves_as, _returns_as):
        found = {m.says for m in suspects if m.slips and matches(m, slips, problem.tolerance)}
        if found:
            # A wrong diagnosis is worse than none.
            return found.pop() if len(found) == 1 else None
    return None


def _on_this_machine(
    sandbox: Sandbox, problem: Problem, pool: list[Call], mistake: Symptoms, slips: dict[int, Slip]
) -> Symptoms | None:
    """How a mistake behaves with this CPU and BLAS; or None, as soon as it parts from `slips`."""
    if not mistake.source:
        return mistake
    seen = mistake.seen_here

    def parts_at(index: int) -> bool:
        slip = seen[index]
        return not ((slip and slip.breaks) or same_slip(slip, slips.get(index), problem.tolerance))

    if any(map(parts_at, list(seen))):
        return None
    if unseen := [i for i in range(len(pool)) if i not in seen and i not in mistake.unsteady]:
        unseen.sort(key=lambda index: index not in slips)  # Those that tell the most go first.
        with Execution(sandbox, problem, mistake.source) as execution:
            attempts = execution.attempts([pool[index] for index in unseen])
            for index, attempt in zip(unseen, attempts, strict=False):
                if attempt.failure and attempt.failure.ends_the_run:
                    return None
                seen[index] = slip_of(problem, pool[index], attempt)
                if parts_at(index):
                    return None
    return mistake.model_copy(update={"slips": {i: s for i, s in seen.copy().items() if s}})


def slips_of(
    problem: Problem, calls: Sequence[Call], attempts: Sequence[Attempt]
) -> dict[int, Slip]:
    """What a program did, by position, wherever that was not the right answer."""
    return {
        index: slip
        for index, (call, attempt) in enumerate(zip(calls, attempts, strict=False))
        if (slip := slip_of(problem, call, attempt))
    }


def slip_of(problem: Problem, call: Call, attempt: Attempt) -> Slip | None:
    if is_right(problem, call, attempt):
        return None
    if breaks := breakdown(attempt):
        return Slip(breaks=breaks)
    return Slip(returns=encode(in_expected_form(problem, call, attempt)))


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
