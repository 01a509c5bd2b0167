"""The one function behind `explain`, for the terminal, the page and the API."""

from collections.abc import Callable, Iterator
from typing import Any

from judge.errors import UserError
from judge.explain import wording
from judge.explain.budget import Budget
from judge.explain.evidence import Evidence, gather
from judge.explain.lines import faulty_lines
from judge.explain.partly_right import right_inputs, right_parts
from judge.explain.several import Named, several_mistakes
from judge.explain.trace import trace_of
from judge.grading.execute import Execution, with_retries
from judge.grading.feedback.advise import Advice, advice_on, speaks_for_itself
from judge.grading.feedback.known import mistake_outputs
from judge.grading.grade import refused
from judge.grading.graders import grader_of
from judge.grading.library import variant_for
from judge.grading.loops import breach_of_rule, looping_of
from judge.grading.trial import make_trial
from judge.models.explanation import Explanation
from judge.models.problem import Problem
from judge.models.result import Trial
from judge.sandbox.base import Sandbox
from judge.source import normalise

SECONDS = 2.0
"""Of CPU, in the host and in all its children."""

# An endless loop must leave time to look for its cause.
_SECONDS_A_CALL = 0.5
_SECONDS_FOR_SEVERAL = 0.4
_MOST_LINES = 3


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
    if refusal := grader_of(problem).refusal_of_explain:
        raise UserError(refusal)
    problem = variant_for(code, problem)
    seconds_a_call = min(problem.time_limit, _SECONDS_A_CALL)
    public = problem.model_copy(update={"time_limit": seconds_a_call})

    def search() -> Explanation:
        mistake_outputs(sandbox, problem)  # Worked out once a machine, so outside the budget.
        budget = Budget(sandbox, SECONDS, is_wanted)
        fields: dict[str, Any] = {"message": wording.TOO_SLOW}
        with budget.leaving(0):
            for found in _findings(budget, public, normalise(code), show_worked):
                fields |= found
        return Explanation(**fields if show_edits else fields | {"edits": []})

    return with_retries(search)


def _findings(
    budget: Budget, problem: Problem, code: str, show_worked: bool
) -> Iterator[dict[str, Any]]:
    """An explanation's fields, each as soon as it is known, since the budget may end."""
    with Execution(budget, problem, code) as execution:
        if execution.refusal:
            result = refused(execution.refusal, code, [])
            yield {"message": result.message, "lines": [result.line] if result.line else []}
            return
        evidence = gather(budget, execution, code)
    if not evidence.failures:
        looping = looping_of(budget, problem, code) if problem.must_vectorise else None
        if looping and (breach := breach_of_rule(looping)):
            yield {"message": breach.message, "lines": [looping.line]}
        else:
            yield {"message": wording.NOTHING_WRONG}
        return
    call, attempt = evidence.failures[0]
    yield {"trial": (trial := make_trial(problem, code, call, attempt)), "message": trial.message}
    yield {"trial": _with_prints(budget, evidence) or trial}
    yield {"trace": trace_of(budget, problem, code, call, show_worked=show_worked)}

    advice = _submits_advice(budget, evidence)
    yield {"diagnoses": (first := [advice.diagnosis] if advice and advice.diagnosis else [])}
    if advice and advice.keeps_state:
        return  # Its answers depend on the order of the calls, so they are no evidence.
    several, is_known = Named(), bool(advice and advice.is_known_mistake)
    if not is_known:
        with budget.at_most(_SECONDS_FOR_SEVERAL):
            several = several_mistakes(budget, evidence)
    partly_right = list(filter(None, [right_parts(evidence), right_inputs(evidence)]))
    yield {"diagnoses": first + several.sentences + partly_right}

    named = Named(first, explains_all=True) if is_known else several
    if found := faulty_lines(budget, evidence, named):
        # Two known mistakes can add up to one slip of another kind, which is then the likelier.
        if several.explains_all and found.is_one_slip:
            several = Named()
        yield {
            "diagnoses": first + several.sentences + found.sentences + partly_right,
            "lines": found.version.lines[:_MOST_LINES],
            "has_edits": True,
            "edits": found.version.edits,
        }


def _with_prints(budget: Budget, evidence: Evidence) -> Trial | None:
    """The smallest failure again, if it fails by itself too."""
    call, attempt = evidence.failures[0]
    if attempt.failure and attempt.failure.ends_the_run:
        return None
    with Execution(budget, evidence.problem, evidence.code) as execution:
        again = next(execution.attempts([call], shown=True), attempt)
    is_right = evidence.grader.is_right(call, again)
    return None if is_right else make_trial(evidence.problem, evidence.code, call, again)


def _submits_advice(budget: Budget, evidence: Evidence) -> Advice | None:
    others = evidence.examples
    if speaks_for_itself([attempt for _, attempt in others]):
        return None
    if all(evidence.grader.is_right(*pair) for pair in others):
        others = others + evidence.failures[:1]
    return advice_on(budget, evidence.problem, evidence.code, others, evidence.pool)
