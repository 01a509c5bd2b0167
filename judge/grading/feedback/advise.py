"""Adds a diagnosis and a counterexample to a failed result."""

from collections.abc import Iterable
from itertools import takewhile

from judge.grading.execute import Execution
from judge.grading.feedback.known import known_mistake
from judge.grading.feedback.spelling import caret_for_power, narrow_floats
from judge.grading.feedback.state import kept_state
from judge.grading.generated import Generated, generated_for
from judge.grading.grader import Observed
from judge.grading.graders import grader_of
from judge.grading.trial import make_trial
from judge.models.problem import Call, Problem
from judge.models.result import Result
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

    grader, generated = grader_of(problem), generated_for(sandbox, problem)
    examples: Observed = list(zip(problem.examples, shown, strict=False))
    examples_pass = all(grader.is_right(*pair) for pair in examples)
    pool, smaller = _try_generated(sandbox, problem, code, generated, judged_too=examples_pass)
    observed = examples + smaller + pool
    if not (failed := next((pair for pair in observed if not grader.is_right(*pair)), None)):
        return result

    call, attempt = failed
    earlier = [*problem.examples, *generated.pool, *generated.judged]
    earlier = earlier[: max(earlier.index(call), len(problem.examples))]
    attempt, diagnosis = _try_alone(sandbox, problem, code, earlier, call, attempt)
    trial = make_trial(problem, code, call, failed[1] if not examples_pass else attempt)
    update: dict[str, object] = {
        "diagnosis": diagnosis
        or narrow_floats(sandbox, problem, code)
        or caret_for_power(code)
        or known_mistake(sandbox, problem, [attempt for _, attempt in pool])
        or grader.diagnose(observed, trial)
    }
    if examples_pass:
        update |= {"counterexample": trial, "line": trial.line}
    return result.model_copy(update=update)


def _try_generated(
    sandbox: Sandbox, problem: Problem, code: str, generated: Generated, *, judged_too: bool
) -> tuple[Observed, Observed]:
    """The whole pool; and the smallest judged input that fails, if none in the pool is smaller."""
    if not generated.pool:
        return [], []
    with Execution(sandbox, problem, code) as execution:
        pool = list(zip(generated.pool, execution.attempts(generated.pool), strict=False))
        judged: Iterable[Call] = generated.judged if judged_too else []
        if failed := next((pair for pair in pool if not execution.grader.is_right(*pair)), None):
            judged = takewhile(lambda call: call.size < failed[0].size, judged)
        return pool, list(filter(None, [execution.first_failure(list(judged))]))


def _try_alone(
    sandbox: Sandbox, problem: Problem, code: str, earlier: list[Call], call: Call, failed: Attempt
) -> tuple[Attempt, str | None]:
    """The failure again, now with its prints; and its cause, if that is an earlier call."""
    if failed.failure and failed.failure.ends_the_run:
        return failed, None
    with Execution(sandbox, problem, code) as execution:
        alone = next(execution.attempts([call], shown=True), failed)
        if not execution.grader.is_right(call, alone):
            return alone, None
        found = kept_state(execution, earlier, call)
    return (found.attempt, found.diagnosis) if found else (failed, None)
