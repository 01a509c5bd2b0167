"""The one function behind `explain`, for the terminal, the page and the API."""

from collections.abc import Callable

from judge.explain.trace import trace_of
from judge.grading.generated import generated_for
from judge.grading.grade import grade
from judge.models.explanation import Explanation
from judge.models.problem import Problem
from judge.sandbox.base import Sandbox
from judge.sandbox.inside.wire import decode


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
    trial = result.counterexample or next(failed, None)
    generated = generated_for(sandbox, problem)
    calls = [*problem.examples, *generated.pool, *generated.judged] if trial else []
    texts = list(trial.args_text.values()) if trial else []
    call = next((each for each in calls if list(map(repr, decode(each.args))) == texts), None)
    return Explanation(
        diagnoses=list(filter(None, [result.diagnosis])),
        lines=list(filter(None, [result.line])),
        message=result.message or "Your code is right on every public input.",
        trial=trial,
        trace=trace_of(sandbox, problem, code, call, show_worked=show_worked) if call else None,
    )
