"""Makes a snippet look like any other case: a program going in, and a value coming out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from judge.deepml.printed import read_printed
from judge.grading.compare import agree, map_numbers
from judge.problem import Call, Problem
from judge.sandbox.job import Attempt, Failure, Plan, Program

_NO_SUCH_PACKAGE = (
    "ModuleNotFoundError: the sandbox has the standard library, NumPy and SciPy, "
    "and no other package."
)
_MOST_PLACES = 9


def program_of(problem: Problem, code: str) -> Program:
    plan = Plan(problem.entry_points, [], [_step()], ["_printed"], setup=problem.setup)
    # SciPy has a fork server of its own, which only code that names it should wait for.
    sources = [code, problem.setup, *(case.args[0] for case in problem.examples)]
    return Program(code, plan, allowed=["scipy"] if any("scipy" in s for s in sources) else [])


def by_value(attempt: Attempt) -> Attempt:
    if isinstance(attempt.value, str):
        return replace(attempt, results={"printed": read_printed(attempt.value)})
    return replace(attempt, failure=without_the_rule(attempt.failure))


def without_the_rule(failure: Failure | None) -> Failure | None:
    """These problems have no from-scratch rule: a package is merely absent."""
    if failure and failure.kind == "rule":
        return Failure(kind="exception", message=_NO_SUCH_PACKAGE, frames=failure.frames)
    return failure


def missing_rounding(problem: Problem, observed: Sequence[tuple[Call, Attempt]]) -> str | None:
    """Many statements don't say that their tests expect rounded numbers."""
    if not problem.has_snippets or any(attempt.failure for _, attempt in observed):
        return None
    expected = [call.answer for call, _ in observed]
    got = [attempt.value for _, attempt in observed]
    places = next((n for n in range(_MOST_PLACES) if _rounded(expected, n) == expected), 0)
    # With fewer places, wrong numbers would often match by chance.
    if places >= 2 and agree(expected, _rounded(got, places), problem.tolerance):
        return f"These tests expect numbers rounded to {places} decimal places. Round yours."
    return None


def _rounded(value: object, places: int) -> object:
    return map_numbers(lambda number: round(number, places), value)


@cache
def _step() -> str:
    harness = Path(__file__).with_name("harness.py").read_text(encoding="utf-8")
    return f"{harness}\n_printed = run_snippet(*_arguments)"
