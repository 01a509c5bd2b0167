"""Each case's one argument is Python that prints. What it prints is compared by value."""

from dataclasses import replace
from pathlib import Path

from judge.grading.compare import agree, map_numbers
from judge.grading.feedback.patterns import general_pattern, overflow
from judge.grading.grader import Grader, Observed
from judge.grading.graders.printed import read_printed
from judge.models.library import Library
from judge.models.problem import Call
from judge.models.result import Trial
from judge.sandbox.job import Attempt, Failure, Plan, Program

_HARNESS = Path(__file__).with_name("snippet_harness.py").read_text(encoding="utf-8")
STEP = f"{_HARNESS}\n_printed = run_snippet(*_arguments)"
_NO_SUCH_PACKAGE = (
    "ModuleNotFoundError: the sandbox has the standard library, NumPy, PyTorch and SciPy, "
    "and no other package."
)
_MOST_PLACES = 9


class SnippetGrader(Grader):
    loads_once = False  # A snippet runs among the solution's own names, and may rebind them.
    refusal_of_custom_input = (
        "This problem takes no input of your own, since its tests are code. "
        "Call your function at the end of your code and print the answer: a run shows that."
    )

    def rule(self, library: Library) -> str:
        tools = "PyTorch, NumPy and SciPy" if library == "torch" else "NumPy and SciPy"
        return f"What each test prints is compared by value. You may use {tools}."

    def program(self, code: str) -> Program:
        problem = self.problem
        plan = Plan(problem.entry_points, [], [STEP], ["_printed"], setup=problem.setup)
        plan = plan._replace(precision=problem.precision)
        # SciPy has a fork server of its own, which only code that names it should wait for.
        sources = [code, problem.setup, *map(self.snippet_of, problem.examples)]
        return Program(code, plan, allowed=["scipy"] if any("scipy" in s for s in sources) else [])

    def diagnose(self, observed: Observed, failed: Trial | None) -> str | None:
        return (
            overflow(self, observed, failed)
            or self._missing_rounding(observed)
            or general_pattern(self, observed)
        )

    def read(self, attempt: Attempt) -> Attempt:
        if isinstance(attempt.value, str):
            return replace(attempt, results={"printed": read_printed(attempt.value)})
        return replace(attempt, failure=self.reword(attempt.failure))

    def reword(self, failure: Failure | None) -> Failure | None:
        """These problems have no from-scratch rule: a package is merely absent."""
        if failure and failure.kind == "rule":
            return Failure(kind="exception", message=_NO_SUCH_PACKAGE, frames=failure.frames)
        return failure

    def snippet_of(self, call: Call) -> str:
        return str(call.args[0])

    def _missing_rounding(self, observed: Observed) -> str | None:
        """Many statements don't say that their tests expect rounded numbers."""
        if any(attempt.failure for _, attempt in observed):
            return None
        expected = [call.answer for call, _ in observed]
        got = [attempt.value for _, attempt in observed]
        places = next((n for n in range(_MOST_PLACES) if _rounded(expected, n) == expected), 0)
        # With fewer places, wrong numbers would often match by chance.
        if places >= 2 and agree(expected, _rounded(got, places), self.problem.tolerance):
            return f"These tests expect numbers rounded to {places} decimal places. Round yours."
        return None


def _rounded(value: object, places: int) -> object:
    return map_numbers(lambda number: round(number, places), value)
