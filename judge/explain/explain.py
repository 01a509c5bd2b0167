"""The one function behind `explain`, for the terminal, the page and the API."""

from collections.abc import Callable

from judge.grading.grade import grade
from judge.models.explanation import Explanation
from judge.models.problem import Problem
from judge.sandbox.base import Sandbox


def explain(
    sandbox: Sandbox,
    problem: Problem,
    code: str,
    *,
    show_worked: bool,
    show_edits: bool = False,
    is_wanted: Callable[[], bool] = lambda: True,
) -> Explanation:
    """Once `is_wanted` is false, this soon returns what it has. May raise `SandboxError`."""
    result = grade(sandbox, problem.model_copy(update={"hidden": []}), code, hidden=True)
    failed = (case.trial for case in result.cases if case.outcome != "accepted")
    return Explanation(
        diagnoses=list(filter(None, [result.diagnosis])),
        lines=list(filter(None, [result.line])),
        message=result.message or "Your code is right on every public input.",
        trial=result.counterexample or next(failed, None),
    )
