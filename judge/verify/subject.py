"""A problem under test, and the runs that the checks share."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from judge.grading.execute import CheckerRunner, Execution
from judge.grading.generated import patient
from judge.grading.graders import grader_of
from judge.grading.shared_child import SharedChild
from judge.models.problem import Call, Problem
from judge.sandbox.base import Sandbox
from judge.sandbox.job import Attempt, Failure
from judge.verify.effort import Effort, effort_for
from judge.verify.luck import attempts_of_reference
from judge.verify.proof import Proof
from judge.verify.report import brief


@dataclass(frozen=True)
class Subject:
    sandbox: Sandbox
    problem: Problem
    proof: Proof | None

    def run(self, source: str, calls: Sequence[Call], *, measured: bool = False) -> list[Attempt]:
        """One attempt for every call: those after a limit or a crash share its failure."""
        with Execution(self.sandbox, self.problem, source) as execution:
            attempts = list(execution.attempts(calls, measured=measured))
        return _one_for_each(calls, attempts, execution.refusal)

    @contextmanager
    def running(self) -> Iterator[Callable[[str, Sequence[Call]], list[Attempt]]]:
        """Gives a function like `run`, for many programs in one child."""
        with SharedChild(self.sandbox, self.problem) as child:
            yield lambda code, calls: _one_for_each(calls, child.run(code, calls), child.refusal)

    def run_each(self, sources: Iterable[str], calls: Sequence[Call]) -> list[list[Attempt]]:
        with self.running() as run:
            return [run(source, calls) for source in sources]

    @property
    def effort(self) -> Effort:
        return effort_for(self.problem)

    @property
    def patient(self) -> "Subject":
        return replace(self, problem=patient(self.problem))

    @property
    def impatient(self) -> "Subject":
        """Some mutants never end, and a reference needs under a tenth of its time limit."""
        hurried = self.problem.model_copy(update={"time_limit": self.problem.time_limit / 4})
        return replace(self, problem=hurried)

    def first_failure(self, source: str, *batches: Sequence[Call]) -> Call | None:
        with Execution(self.sandbox, self.problem, source) as execution:
            for calls in filter(None, batches):
                if execution.has_ended:
                    return calls[0]
                if failed := execution.first_failure(calls):
                    return failed[0]
        return None

    def has_fragile_tie(self, call: Call) -> bool:
        return self.proof is not None and self.proof.has_fragile_tie(call)

    def passes(self, call: Call, attempt: Attempt | None) -> bool:
        return attempt is not None and grader_of(self.problem).is_right(call, attempt)

    @contextmanager
    def comparing(self) -> Iterator[Callable[[Call, Any], bool]]:
        """Gives a test of whether a value is right for a call. A checker gets one child for all."""
        with CheckerRunner(self.sandbox, patient(self.problem)) as checker:
            yield lambda call, value: self.passes(
                call, checker.rule_on(call, Attempt({"value": value}))
            )

    def first_dispute(self, answers: Iterable[tuple[Call, Any]]) -> tuple[Call, Any] | None:
        with self.comparing() as agrees:
            return next((answer for answer in answers if not agrees(*answer)), None)

    def luck(self, calls: Sequence[Call]) -> list[str | None]:
        """For each answered call, how rounding could change its answer, if it could."""
        runs = attempts_of_reference(self.sandbox, self.problem, calls)
        reasons: list[str | None] = []
        for call, attempts in zip(calls, runs, strict=False):
            if self.has_fragile_tie(call):
                reasons.append("it holds a tie that floats can break either way")
            elif other := next((a for a in attempts if not self.passes(call, a)), None):
                outcome = other.failure.message if other.failure else brief(other.value)
                reasons.append(f"slightly different rounding gives {outcome}")
            else:
                reasons.append(None)
        return reasons + ["the check for it ran out of time"] * (len(calls) - len(reasons))


def _one_for_each(
    calls: Sequence[Call], attempts: list[Attempt], refusal: Failure | None
) -> list[Attempt]:
    last = attempts[-1].failure if attempts else refusal
    return attempts + [Attempt(failure=last)] * (len(calls) - len(attempts))


def as_case_line(call: Call) -> str:
    return json.dumps({"name": "...", "args": call.args, "expected": call.expected})
