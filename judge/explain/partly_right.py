"""Says which parts of the answer are right, and on which kind of input all of it is."""

from judge.explain.evidence import Evidence
from judge.explain.kinds import kinds_of
from judge.explain.wording import listed
from judge.grading.compare import agree
from judge.grading.parts import named_parts

_FEWEST_INPUTS = 8
_BY_CHANCE = 1e-6
"""How likely it may be that inputs taken at random would all pass."""
_SHARE_OF_PASSES = 0.6
"""A kind is worth naming only if it accounts for most of what passes."""


def right_parts(evidence: Evidence) -> str | None:
    problem, grader = evidence.problem, evidence.grader
    names = list(named_parts(problem, problem.examples[0].answer))
    if problem.checker or len(evidence.observed) < _FEWEST_INPUTS:
        return None
    right = names
    for call, attempt in evidence.failures:
        expected = named_parts(problem, call.answer)
        got = named_parts(problem, grader.in_expected_form(call, attempt))
        tolerance = problem.tolerance_for(call)
        right = [
            n for n in right if n in got and n in expected and agree(expected[n], got[n], tolerance)
        ]
    if not right or right == names:
        return None
    ours, others = ([f"`{n}`" for n in names if (n in right) is wanted] for wanted in (True, False))
    return (
        f"Your code gets {listed(ours)} right on all {len(evidence.observed)} inputs tried. "
        f"It goes wrong in {listed(others)}."
    )


def right_inputs(evidence: Evidence) -> str | None:
    calls = list({id(call): call for call, _ in evidence.observed}.values())
    failed = {id(call) for call, _ in evidence.failures}
    passes = len(calls) - len(failed)
    always_right = {
        words: len(positions)
        for words, positions in kinds_of(evidence.problem, calls).items()
        if not any(id(calls[position]) in failed for position in positions)
    }
    words, count = max(always_right.items(), key=lambda kind: kind[1], default=("", 0))
    if count < max(_FEWEST_INPUTS, _SHARE_OF_PASSES * passes):
        return None
    if (passes / len(calls)) ** count > _BY_CHANCE:
        return None
    return f"Of the inputs tried, your code is right whenever {words}: on all {count} of them."
