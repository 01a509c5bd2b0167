"""What one kind of problem needs, to be judged."""

from abc import ABC, abstractmethod
from typing import Any

from judge.grading.compare import agree
from judge.grading.leeway import aligned
from judge.models.library import Library
from judge.models.problem import Call, Lane, Problem
from judge.models.result import Result, Trial, Verdict
from judge.sandbox.base import Sandbox
from judge.sandbox.job import Attempt, Failure, Program

Observed = list[tuple[Call, Attempt]]

VERDICTS = {
    "syntax": Verdict.SYNTAX_ERROR,
    "rule": Verdict.RULE_VIOLATION,
    "interface": Verdict.RUNTIME_ERROR,
    "exception": Verdict.RUNTIME_ERROR,
    "changed": Verdict.WRONG_ANSWER,
    "crash": Verdict.RUNTIME_ERROR,
    "time": Verdict.TIME_LIMIT,
    "memory": Verdict.MEMORY_LIMIT,
    "output": Verdict.OUTPUT_LIMIT,
}


class Grader(ABC):
    """The program to run, the comparison, and the feedback on offer."""

    refusal_of_custom_input: str | None = None
    """Why a learner can't choose the arguments, if they can't."""
    refusal_of_explain: str | None = None
    lane: Lane = "quick"
    loads_once = True
    """Otherwise the solution is loaded anew for each case."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem

    @abstractmethod
    def rule(self, library: Library) -> str:
        """What a solution may use, in a sentence."""

    @abstractmethod
    def program(self, code: str) -> Program: ...

    @abstractmethod
    def diagnose(self, observed: Observed, failed: Trial | None) -> str | None:
        """What the attempts have in common, when no known mistake fits them."""

    def judge_whole(self, sandbox: Sandbox, code: str, *, hidden: bool) -> Result | None:
        """The result, for a kind that has no cases. None leaves it to the cases."""
        return None

    def read(self, attempt: Attempt) -> Attempt:
        """What the child sent, as the value to compare."""
        return attempt

    def reword(self, failure: Failure | None) -> Failure | None:
        return failure

    def snippet_of(self, call: Call) -> str | None:
        """The code to show in place of arguments."""
        return None

    def in_expected_form(self, call: Call, attempt: Attempt) -> Any:
        problem = self.problem
        return aligned(attempt.value, call.answer, problem.leeway, problem.tolerance_for(call))

    def is_right(self, call: Call, attempt: Attempt) -> bool:
        if attempt.failure:
            return False
        if attempt.approved is not None:
            return attempt.approved
        if call.answer == attempt.value:  # The usual case, which needs no tolerance or leeway.
            return True
        tolerance = self.problem.tolerance_for(call)
        return agree(call.answer, self.in_expected_form(call, attempt), tolerance)

    def outcome_of(self, call: Call, attempt: Attempt) -> Verdict:
        if attempt.failure:
            return VERDICTS[attempt.failure.kind]
        return Verdict.ACCEPTED if self.is_right(call, attempt) else Verdict.WRONG_ANSWER
