"""Runs a learner's code on their own arguments, beside the reference."""

import ast
from typing import Any

from pydantic_core import to_json

from judge.errors import UserError
from judge.grading.domain.run import DomainError, check_inputs
from judge.grading.execute import Execution, with_retries
from judge.grading.grade import judge_failed, refused, summarise
from judge.grading.graders import grader_of
from judge.grading.trial import make_trial
from judge.models.problem import Call, Problem
from judge.models.result import CaseResult, Result, Verdict
from judge.sandbox.base import Sandbox, SandboxError
from judge.sandbox.inside.wire import encode
from judge.source import normalise

MAX_ARGUMENT_CHARACTERS = 20_000
_NAME = "Your input"


def try_input(
    sandbox: Sandbox, problem: Problem, code: str, args_text: dict[str, str], *, compare: bool
) -> Result:
    """`args_text` holds a Python literal for each parameter. Bad ones raise `UserError`."""
    call = Call(args=parse_arguments(problem, args_text))
    try:
        outside = with_retries(lambda: _outside_the_domain(sandbox, problem, call))
        if compare and not outside:
            call = with_retries(lambda: _answered(sandbox, problem, call))
        result = with_retries(lambda: _try(sandbox, problem, normalise(code), call))
        return result.model_copy(update={"diagnosis": outside})
    except SandboxError as error:
        return judge_failed(str(error))


def parse_arguments(problem: Problem, args_text: dict[str, str]) -> list[Any]:
    if refusal := grader_of(problem).refusal_of_custom_input:
        raise UserError(refusal)
    for name in args_text:
        if name not in problem.parameters:
            raise UserError(f"{problem.signature} has no parameter {name[:40]!r}.")
    # Parameters with defaults may be left out from the end, as the problem's own cases do.
    fewest = min(len(case.args) for case in problem.examples)
    given = [i + 1 for i, name in enumerate(problem.parameters) if args_text.get(name, "").strip()]
    names = problem.parameters[: max(fewest, *given, 0)]
    args = [_parse(name, args_text.get(name, "").strip()) for name in names]
    for index, (name, value) in enumerate(zip(names, args, strict=True)):
        samples = [case.args[index] for case in problem.examples if index < len(case.args)]
        kinds = {_kind(sample) for sample in samples}
        if len(kinds) == 1 and _kind(value) not in kinds and None not in (value, *samples):
            raise UserError(f"{name} should be {kinds.pop()}, such as {samples[0]!r:.80}.")
    return args


def _parse(name: str, text: str) -> Any:
    if not text:
        raise UserError(f"Give a value for {name}.")
    if len(text) > MAX_ARGUMENT_CHARACTERS:
        raise UserError(f"{name} is over the limit of {MAX_ARGUMENT_CHARACTERS:,} characters.")
    try:
        value = encode(ast.literal_eval(text), strict=True)
        to_json(value)  # Refuses a string with half of a character in it.
    except SyntaxError as error:
        raise UserError(f"{name} can't be read: {error.msg}.") from None
    except (ValueError, TypeError, OverflowError, RecursionError, MemoryError):
        raise UserError(
            f"{name} must be written out with numbers, quoted strings, lists and dicts, "
            'such as [1, 2.5] or "relu". Names, sets and calculations are not allowed.'
        ) from None
    return value


def _kind(value: Any) -> str:
    return f"a {type(value).__name__}" if isinstance(value, (list, dict)) else "a single value"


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
