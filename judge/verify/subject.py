"""A problem under test, and the runs that the checks share."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from judge.grading.execute import CheckerRunner, Execution
from judge.grading.graders import grader_of
from judge.models.problem import Call, Problem
from judge.sandbox.base import Sandbox
from judge.sandbox.job import Attempt, Failure
from judge.verify.luck import attempts_under_noise
from judge.verify.proof import Proof
from judge.verify.report import brief


@dataclass(frozen=True)
class Subject:
    sandbox: Sandbox
    problem: Problem
    proof: Proof | None

    def run(self, source: str, calls: Sequence[Call]) -> list[Attempt]:
        """One attempt for every call: those after a limit or a crash share its failure."""
        with Execution(self.sandbox, self.problem, source) as execution:
            attempts = list(execution.attempts(calls))
        last: Failure | None = attempts[-1].failure if attempts else execution.refusal
        return attempts + [Attempt(failure=last)] * (len(calls) - len(attempts))

    def first_failure(self, source: str, calls: Sequence[Call]) -> Call | None:
        with Execution(self.sandbox, self.problem, source) as execution:
            attempts = execution.attempts(calls)
            return next((c for c in calls if not self.passes(c, next(attempts, None))), None)

    def passes(self, call: Call, attempt: Attempt | None) -> bool:
        return attempt is not None and grader_of(self.problem).is_right(call, attempt)

    def agrees(self, call: Call, value: Any) -> bool:
        with CheckerRunner(self.sandbox, self.problem) as checker:
            return self.passes(call, checker.rule_on(call, Attempt({"value": value})))

    def luck(self, calls: Sequence[Call]) -> list[str | None]:
        """For each answered call, how rounding could change its answer, if it could."""
        runs = attempts_under_noise(self.sandbox, self.problem, self.problem.reference, calls)
        reasons: list[str | None] = []
        for call, attempts in zip(calls, runs, strict=False):
            if self.proof and self.proof.has_fragile_tie(call):
                reasons.append("it holds a tie that floats can break either way")
            elif other := next((a for a in attempts if not self.passes(call, a)), None):
                outcome = other.failure.message if other.failure else brief(other.value)
                reasons.append(f"slightly different rounding gives {outcome}")
            else:
                reasons.append(None)
        return reasons + ["the check for it ran out of time"] * (len(calls) - len(reasons))


def size_of(call: Call) -> tuple[int, int, str]:
    """Orders inputs from the easiest to read."""
    text = json.dumps(call.args)
    return text.count(","), len(text.replace(".0", "")), text


def as_case_line(call: Call) -> str:
    return json.dumps({"name": "...", "args": call.args, "expected": call.expected})
