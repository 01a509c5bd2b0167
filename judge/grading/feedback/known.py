"""Recognises a problem's known mistakes by behaviour alone."""

from collections.abc import Sequence

from judge.grading.compare import agree
from judge.grading.execute import Execution
from judge.grading.feedback.patterns import breakdown
from judge.grading.graders import grader_of
from judge.models.problem import Call, MistakeBehaviour, Problem, Tolerance, WrongOutput
from judge.sandbox.base import Sandbox
from judge.sandbox.inside.wire import decode, encode
from judge.sandbox.job import Attempt

# So many matching wrong values identify a mistake, however the code treats its edge cases.
_ENOUGH_VALUES = 4


def known_mistake(sandbox: Sandbox, problem: Problem, attempts: list[Attempt]) -> str | None:
    feedback = problem.feedback
    if not feedback or len(attempts) < len(feedback.pool):
        return None
    slips = wrong_outputs_of(problem, feedback.pool, attempts)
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
    sandbox: Sandbox,
    problem: Problem,
    pool: list[Call],
    mistake: MistakeBehaviour,
    slips: dict[int, WrongOutput],
) -> MistakeBehaviour | None:
    """How a mistake behaves with this CPU and BLAS; or None, as soon as it parts from `slips`."""
    if not mistake.source:
        return mistake
    seen = mistake.seen_here

    def parts_at(index: int) -> bool:
        slip = seen[index]
        return not (
            (slip and slip.breaks) or same_output(slip, slips.get(index), problem.tolerance)
        )

    if any(map(parts_at, list(seen))):
        return None
    if unseen := [i for i in range(len(pool)) if i not in seen and i not in mistake.unsteady]:
        unseen.sort(key=lambda index: index not in slips)  # Those that tell the most go first.
        with Execution(sandbox, problem, mistake.source) as execution:
            attempts = execution.attempts([pool[index] for index in unseen])
            for index, attempt in zip(unseen, attempts, strict=False):
                if attempt.failure and attempt.failure.ends_the_run:
                    return None
                seen[index] = wrong_output_of(problem, pool[index], attempt)
                if parts_at(index):
                    return None
    return mistake.model_copy(update={"slips": {i: s for i, s in seen.copy().items() if s}})


def wrong_outputs_of(
    problem: Problem, calls: Sequence[Call], attempts: Sequence[Attempt]
) -> dict[int, WrongOutput]:
    """What a program did, by position, wherever that was not the right answer."""
    return {
        index: slip
        for index, (call, attempt) in enumerate(zip(calls, attempts, strict=False))
        if (slip := wrong_output_of(problem, call, attempt))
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


def behaves_as(
    mistake: MistakeBehaviour, slips: dict[int, WrongOutput], tolerance: Tolerance
) -> bool:
    return mistake.slips.keys() == slips.keys() - mistake.unsteady and all(
        same_output(slip, slips[index], tolerance) for index, slip in mistake.slips.items()
    )


def _returns_as(
    mistake: MistakeBehaviour, slips: dict[int, WrongOutput], tolerance: Tolerance
) -> bool:
    """The same values wherever the mistake returns any."""
    returned = {index: slip for index, slip in mistake.slips.items() if not slip.breaks}
    return (
        slips.keys() - mistake.unsteady <= mistake.slips.keys()
        and all(same_output(slip, slips.get(index), tolerance) for index, slip in returned.items())
        and len({repr(slip.returns) for slip in returned.values()}) >= _ENOUGH_VALUES
    )
