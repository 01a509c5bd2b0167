"""Adds a diagnosis and a counterexample to a failed result."""

from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from judge.grading.execute import Execution
from judge.grading.feedback.known import is_no_coincidence, known_mistake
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

# Random answers are matched only by the checker's objections, which many mistakes share.
_SAME_SYMPTOM = " Another mistake can look the same, so check that this one is yours."


class Advice(NamedTuple):
    call: Call
    attempt: Attempt
    """With its prints."""
    diagnosis: str | None
    keeps_state: bool = False
    is_known_mistake: bool = False


def advise(
    sandbox: Sandbox, problem: Problem, code: str, shown: list[Attempt], result: Result
) -> Result:
    if speaks_for_itself(shown):
        return result
    grader, generated = grader_of(problem), generated_for(sandbox, problem)
    examples: Observed = list(zip(problem.examples, shown, strict=False))
    examples_pass = all(grader.is_right(*pair) for pair in examples)
    pool, smaller = _try_generated(sandbox, problem, code, generated, judged_too=examples_pass)
    # In a hunt, a diagnosis would give a bug away.
    find = _first_failure if problem.planted else advice_on
    if not (advice := find(sandbox, problem, code, examples + smaller, pool)):
        return result
    update: dict[str, object] = {"diagnosis": None if problem.planted else advice.diagnosis}
    if examples_pass:
        trial = make_trial(problem, code, advice.call, advice.attempt)
        update |= {"counterexample": trial, "line": trial.line}
    return result.model_copy(update=update)


def speaks_for_itself(shown: list[Attempt]) -> bool:
    """A limit, a broken rule or a missing function needs no more than its message."""
    return any(
        attempt.failure.kind != "exception" if attempt.failure else attempt.value == OVERSIZED
        for attempt in shown
    )


def advice_on(
    sandbox: Sandbox, problem: Problem, code: str, others: Observed, pool: Observed
) -> Advice | None:
    """On the first failure, if there is one. `others` are the examples, and any judged input."""
    alone = _first_failure(sandbox, problem, code, others, pool)
    if not alone or alone.keeps_state:
        return alone
    if misspelt := narrow_floats(sandbox, problem, code) or caret_for_power(code):
        return alone._replace(diagnosis=misspelt)
    if known := named_mistake(sandbox, problem, code, pool):
        return alone._replace(diagnosis=known, is_known_mistake=True)
    trial = make_trial(problem, code, alone.call, alone.attempt)
    return alone._replace(diagnosis=grader_of(problem).diagnose(others + pool, trial))


def _first_failure(
    sandbox: Sandbox, problem: Problem, code: str, others: Observed, pool: Observed
) -> Advice | None:
    is_right = grader_of(problem).is_right
    failed = next((pair for pair in others + pool if not is_right(*pair)), None)
    return _try_alone(sandbox, problem, code, *failed) if failed else None


def named_mistake(sandbox: Sandbox, problem: Problem, code: str, pool: Observed) -> str | None:
    if not problem.planted and code in (problem.starter, *problem.starters.values()):
        return None  # It makes none yet, and a first Run should not wait for them all to be run.
    mistake = known_mistake(sandbox, problem, [attempt for _, attempt in pool])
    if mistake and is_no_coincidence(sandbox, problem, code, mistake, pool):
        return mistake.says + _SAME_SYMPTOM * problem.random
    return None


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
    sandbox: Sandbox, problem: Problem, code: str, call: Call, failed: Attempt
) -> Advice:
    """The failure again, now with its prints; and its cause, if that is an earlier call."""
    if failed.failure and failed.failure.ends_the_run:
        return Advice(call, failed, None)
    generated = generated_for(sandbox, problem)
    in_order = [*problem.examples, *generated.pool, *generated.judged]
    # The examples ran twice, so each of them came before every other call.
    earlier = in_order[: max(in_order.index(call), len(problem.examples))]
    with Execution(sandbox, problem, code) as execution:
        alone = next(execution.attempts([call], shown=True), failed)
        if not execution.grader.is_right(call, alone):
            return Advice(call, alone, None)
        if found := kept_state(execution, earlier, call):
            return Advice(call, found.attempt, found.diagnosis, keeps_state=True)
    return Advice(call, failed, None)
