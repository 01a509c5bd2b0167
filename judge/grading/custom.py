"""Runs a learner's code on their own arguments, beside the reference."""

from judge.errors import UserError
from judge.grading.arguments import read_arguments
from judge.grading.domain.run import DomainError, check_inputs
from judge.grading.execute import Execution, with_retries
from judge.grading.grade import judge_failed, refused, summarise
from judge.grading.trial import make_trial
from judge.models.problem import Call, Problem
from judge.models.result import CaseResult, Result, Verdict
from judge.sandbox.base import Sandbox, SandboxError
from judge.sandbox.inside.wire import encode
from judge.source import normalise

_NAME = "Your input"


def try_input(
    sandbox: Sandbox, problem: Problem, code: str, args_text: dict[str, str], *, compare: bool
) -> Result:
    """`args_text` holds a Python expression for each parameter. Bad ones raise `UserError`."""
    try:
        call = Call(args=read_arguments(sandbox, problem, args_text))
        outside = with_retries(lambda: _outside_the_domain(sandbox, problem, call))
        if compare and not outside:
            call = with_retries(lambda: _answered(sandbox, problem, call))
        result = with_retries(lambda: _try(sandbox, problem, normalise(code), call))
        return result.model_copy(update={"diagnosis": outside})
    except SandboxError as error:
        return judge_failed(str(error))


def _outside_the_domain(sandbox: Sandbox, problem: Problem, call: Call) -> str | None:
    if not problem.domain:
        return None
    try:
        if not (objection := check_inputs(sandbox, problem, [call.args])[0].objection):
            return None
    except DomainError:
        objection = "Check its shapes and types against the statement."
    return (
        f"This input is outside what the problem promises. {objection} "
        "No test is like it, so nothing is compared, and right code may fail on it."
    )


def _answered(sandbox: Sandbox, problem: Problem, call: Call) -> Call:
    with Execution(sandbox, problem, problem.reference) as execution:
        attempt = next(execution.attempts([call]), None)
    if attempt is None:
        raise SandboxError("The problem's reference does not run.")
    if attempt.failure:
        # No detail: the reference's errors and lines are not the learner's to see.
        raise UserError(
            "These arguments have no answer: the reference can't handle them either. "
            "Check their shapes, types and sizes against the statement."
        )
    return Call(args=call.args, expected=encode(attempt.value))


def _try(sandbox: Sandbox, problem: Problem, code: str, call: Call) -> Result:
    with Execution(sandbox, problem, code) as execution:
        if execution.refusal:
            skipped = CaseResult(name=_NAME, hidden=False, outcome="skipped")
            return refused(execution.refusal, code, [skipped])
        trial = make_trial(problem, code, call, next(execution.attempts([call], shown=True)))
    outcome = trial.outcome or Verdict.ACCEPTED
    return summarise([CaseResult(name=_NAME, hidden=False, outcome=outcome, trial=trial)])
