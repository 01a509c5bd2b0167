"""Tells which of a hunt's bugs remain, by what the code does and never by its text."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import zip_longest

from judge.grading.execute import Execution, with_retries
from judge.grading.feedback.known import (
    UNLIKE_BY_ROUNDING,
    WrongOutput,
    same_output,
    wrong_output_of,
)
from judge.grading.generated import generated_for
from judge.grading.remembered import remembered
from judge.grading.shared_child import SharedChild
from judge.model import Model, digest
from judge.models.planted import BugState, HuntReport, Planted
from judge.models.problem import Call, Problem, Tolerance
from judge.models.result import Result, Verdict
from judge.sandbox.base import Sandbox, SandboxError
from judge.sandbox.job import Attempt

Behaviour = list[WrongOutput | None]
"""What a program does on each witness. None is the right answer."""

STOPPED = WrongOutput(breaks="stopped")
# Two versions must differ by so many tolerances, so that no code can be taken for both.
_MARGIN = 4
_DRAWS_DIFFER = (
    "The code is still wrong, but its bugs can't be counted. "
    "It draws its random numbers in another way, or an edit has added a bug."
)
_RAN_TO_THE_END = (Verdict.ACCEPTED, Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)


class Witnesses:
    """The public inputs that tell a hunt's versions apart: the pool, or else the examples."""

    def __init__(self, sandbox: Sandbox, problem: Problem) -> None:
        self.problem = problem
        self.calls: list[Call] = generated_for(sandbox, problem).pool or list(problem.examples)

    def behaviour_of(self, attempts: Iterable[Attempt]) -> Behaviour:
        return [
            wrong_output_of(self.problem, call, attempt) if _finished(attempt) else STOPPED
            for call, attempt in zip_longest(self.calls, attempts)
        ]

    def steady(self, mistake_names: Iterable[str]) -> list[int]:
        """The positions where rounding decides nothing that one of these mistakes does."""
        unsteady = self.problem.generated.unsteady if self.problem.generated else {}
        unfit = {index for name in mistake_names for index in unsteady.get(name, [])}
        return [index for index in range(len(self.calls)) if index not in unfit]

    def agree(self, one: Behaviour, other: Behaviour, index: int) -> bool:
        return same_output(one[index], other[index], self.problem.tolerance)

    def differ_clearly(self, one: Behaviour, other: Behaviour, index: int) -> bool:
        """One error in place of another doesn't show a bug."""
        ours, theirs = one[index], other[index]
        if self.agree(one, other, index) or (ours and theirs and ours.breaks and theirs.breaks):
            return False
        if self.problem.checker and not (ours and theirs):
            return True
        right, usual = WrongOutput(returns=self.calls[index].expected), self.problem.tolerance
        wide = Tolerance(relative=_MARGIN * usual.relative, absolute=_MARGIN * usual.absolute)
        return not same_output(ours or right, theirs or right, wide)


class _Versions(Model):
    behaviours: list[Behaviour]


def with_hunt_report(
    sandbox: Sandbox, problem: Problem, code: str, result: Result, *, is_submit: bool
) -> Result:
    """The verdict stands whatever happens to the report."""
    assert problem.planted
    if is_submit and result.verdict is Verdict.ACCEPTED:
        return result.model_copy(update={"hunt": _all_found(problem.planted)})
    with suppress(SandboxError):
        report = with_retries(lambda: _report_on(sandbox, problem, code, result))
        return result.model_copy(update={"hunt": report})
    return result


def _report_on(sandbox: Sandbox, problem: Problem, code: str, result: Result) -> HuntReport:
    assert problem.planted
    bugs, outcomes = problem.planted.bugs, {case.outcome for case in result.cases if case.trial}
    is_right = result.verdict is Verdict.ACCEPTED
    if not outcomes or outcomes.difference(_RAN_TO_THE_END):
        return _report(["unknown"] * len(bugs), "The bugs are counted once the examples run.")

    witnesses = Witnesses(sandbox, problem)
    with Execution(sandbox, problem, code) as execution:
        theirs = witnesses.behaviour_of(execution.attempts(witnesses.calls))
    versions = _behaviours_of_versions(sandbox, problem, witnesses)
    steady = witnesses.steady(bug.name for bug in bugs)
    position = _version_like(witnesses, theirs, versions, steady)
    if position is None and problem.random:
        position = _version_faulted_alike(theirs, versions)
        if position is None:  # That may be chance, so no edit is blamed.
            return _report(["unknown"] * len(bugs), _DRAWS_DIFFER)
    if position is None:
        return _without_a_count(theirs, versions, steady, len(bugs))

    is_explained = _explains(witnesses, theirs, versions[position], steady, position.bit_count())
    has_other = not (is_explained and (position or is_right))
    states: list[BugState] = [
        "remains" if position >> i & 1 else "mended" for i in range(len(bugs))
    ]
    return _report(states, _count(position.bit_count(), len(bugs), has_other), has_other=has_other)


def _all_found(planted: Planted) -> HuntReport:
    count = len(planted.bugs)
    found = {1: "the bug", 2: "both bugs"}.get(count, f"all {count} bugs")
    return _report(["mended"] * count, f"You found {found}.").model_copy(
        update={"bugs": planted.bugs}
    )


def _version_like(
    witnesses: Witnesses, theirs: Behaviour, versions: list[Behaviour], steady: list[int]
) -> int | None:
    """The one that the code mostly acts as, and sides with against each other one."""
    alike = [{index for index in steady if witnesses.agree(theirs, v, index)} for v in versions]
    best = max(range(len(versions)), key=lambda position: len(alike[position]))
    if 2 * len(alike[best]) < len(steady):
        return None
    for position in set(range(len(versions))) - {best}:
        telling = {
            i for i in steady if witnesses.differ_clearly(versions[best], versions[position], i)
        }
        if telling & alike[position] or 2 * len(telling & alike[best]) <= len(telling):
            return None
    return best


def _version_faulted_alike(theirs: Behaviour, versions: list[Behaviour]) -> int | None:
    """The only one to get the same objections from the checker, on whichever inputs."""
    alike = [position for position, each in enumerate(versions) if {None, *each} == {None, *theirs}]
    return alike[0] if len(alike) == 1 else None


def _explains(
    witnesses: Witnesses, theirs: Behaviour, version: Behaviour, steady: list[int], bugs: int
) -> bool:
    """Whether the version's bugs account for all that the code gets wrong."""
    if witnesses.problem.random:  # Other draws may show the same faults on other inputs.
        return set(theirs) <= {None, *version}
    unlike = {index for index in steady if not witnesses.agree(theirs, version, index)}
    wrong_anyway = {index for index in steady if version[index]}
    # Rewritten code rounds in its own way, which bugs can magnify. One alone is proven not to.
    by_rounding = UNLIKE_BY_ROUNDING * len(wrong_anyway) if bugs > 1 else 0
    return unlike <= wrong_anyway and len(unlike) <= by_rounding


def _without_a_count(
    theirs: Behaviour, versions: list[Behaviour], steady: list[int], count: int
) -> HuntReport:
    """A bug is gone for sure if the code is right wherever that bug shows."""
    shown = ([index for index in steady if versions[1 << bit][index]] for bit in range(count))
    states: list[BugState] = [
        "mended" if where and not any(theirs[index] for index in where) else "unknown"
        for where in shown
    ]
    message = (
        "The code now goes wrong in a way that no planted bug does, so they can't be counted. "
        "An edit has added a bug, or has mended only a part of one."
    )
    return _report(states, message, has_other=True)


def _count(remaining: int, planted: int, has_other: bool) -> str:
    if planted == 1:
        count = "The bug remains" if remaining else "The planted bug no longer shows"
    elif not remaining:
        count = "None of the planted bugs shows any more"
    elif remaining == planted:
        count = "Both bugs remain" if planted == 2 else f"All {planted} bugs remain"
    else:
        count = f"{remaining} of the {planted} bugs remain{'s' * (remaining == 1)}"
    if has_other:
        joint = "and the code also" if remaining else "but the code"
        return f"{count}, {joint} goes wrong in a new way. Check your own edits."
    return f"{count}." if remaining else f"{count}. Submit to finish."


def _report(states: list[BugState], message: str, *, has_other: bool = False) -> HuntReport:
    remaining = None if "unknown" in states else states.count("remains")
    return HuntReport(states=states, remaining=remaining, has_other_bug=has_other, message=message)


def _behaviours_of_versions(
    sandbox: Sandbox, problem: Problem, witnesses: Witnesses
) -> list[Behaviour]:
    assert problem.planted
    sources = problem.planted.versions

    def run_each() -> _Versions:
        with SharedChild(sandbox, problem) as child:
            runs = (child.run(source, witnesses.calls) for source in sources)
            return _Versions(behaviours=list(map(witnesses.behaviour_of, runs)))

    # A problem's hunts take turns in one file, so that no visitor can fill the disk with them.
    this_hunt = {"generated_hash": digest(problem.generated_hash, *sources)}
    return remembered(_Versions, problem.model_copy(update=this_hunt), run_each).behaviours


def _finished(attempt: Attempt | None) -> bool:
    return attempt is not None and not (attempt.failure and attempt.failure.ends_the_run)
