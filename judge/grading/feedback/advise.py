"""Adds a diagnosis and a counterexample to a failed result."""

from judge.grading.execute import Execution
from judge.grading.feedback.known import known_mistake
from judge.grading.graders import grader_of
from judge.grading.trial import make_trial
from judge.models.problem import Call, Problem
from judge.models.result import Result, Trial, Verdict
from judge.sandbox.base import Sandbox
from judge.sandbox.inside.wire import OVERSIZED
from judge.sandbox.job import Attempt


def advise(
    sandbox: Sandbox, problem: Problem, code: str, shown: list[Attempt], result: Result
) -> Result:
    failures = [attempt.failure for attempt in shown if attempt.failure]
    if any(failure.kind != "exception" for failure in failures):
        return result  # The message already says all that there is to say.
    if any(attempt.value == OVERSIZED for attempt in shown):
        return result

    pool_attempts, witness = _try_pool(sandbox, problem, code)
    examples = (case.trial for case in result.cases if case.trial)
    failed_example = next((t for t in examples if t.outcome is not Verdict.ACCEPTED), None)
    pool = problem.feedback.pool if problem.feedback else []
    calls: list[Call] = [*problem.examples, *pool]
    observed = list(zip(calls, shown + pool_attempts, strict=False))
    update: dict[str, object] = {
        "diagnosis": known_mistake(sandbox, problem, pool_attempts)
        or grader_of(problem).diagnose(observed, failed_example or witness)
    }
    if witness and not failed_example:
        update |= {"counterexample": witness, "line": witness.line}
    return result.model_copy(update=update)


def _try_pool(sandbox: Sandbox, problem: Problem, code: str) -> tuple[list[Attempt], Trial | None]:
    """The attempts at the pool, and the smallest that failed, from a child of their own."""
    if not problem.feedback:
        return [], None
    pool = problem.feedback.pool
    with Execution(sandbox, problem, code) as execution:
        attempts = list(execution.attempts(pool))
        for call, attempt in zip(pool, attempts, strict=False):
            if not execution.grader.is_right(call, attempt):
                # Once more for its prints, which would be slow to collect for the whole pool.
                again = next(execution.attempts([call], shown=True), attempt)
                if execution.grader.is_right(call, again):
                    again = attempt
                return attempts, make_trial(problem, code, call, again)
    return attempts, None
