"""Turns what a learner types for each parameter into a value. Only a child evaluates any of it."""

import ast
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from judge.errors import UserError
from judge.grading.execute import with_retries
from judge.grading.graders import grader_of
from judge.models.problem import Problem
from judge.sandbox.base import Sandbox, SandboxError
from judge.sandbox.inside.wire import OVERSIZED, encode
from judge.sandbox.job import Attempt, Failure, Plan, Program
from judge.sandbox.session import Session

MAX_ARGUMENT_CHARACTERS = 20_000
_SECONDS_AN_EXPRESSION = 1
# A float that is written as 0.0 crosses as 16 digits.
_REPLY_BYTES = 5 * MAX_ARGUMENT_CHARACTERS
_HARNESS = Path(__file__).with_name("expression_harness.py")
_TOO_LARGE = (
    f"is too large: written out, it is over the limit of {MAX_ARGUMENT_CHARACTERS:,} characters, "
    "which is about 1,000 random numbers."
)


def read_arguments(sandbox: Sandbox, problem: Problem, args_text: dict[str, str]) -> list[Any]:
    """In wire form. Bad ones raise `UserError`."""
    texts = _in_order(problem, args_text)
    values = _literals(texts)
    if len(values) < len(texts):
        values = with_retries(lambda: _evaluated(sandbox, problem, texts))
    args = [_plain(name, values[name]) for name in texts]
    for index, (name, value) in enumerate(zip(texts, args, strict=True)):
        samples = [case.args[index] for case in problem.examples if index < len(case.args)]
        kinds = {_kind(sample) for sample in samples}
        is_open = name in problem.dtypes or None in (value, *samples)  # An empty array is a dict.
        if len(kinds) == 1 and _kind(value) not in kinds and not is_open:
            raise UserError(f"{name} should be {kinds.pop()}, such as {samples[0]!r:.80}.")
    return args


def _in_order(problem: Problem, args_text: dict[str, str]) -> dict[str, str]:
    if refusal := grader_of(problem).refusal_of_custom_input:
        raise UserError(refusal)
    for name in args_text:
        if name not in problem.parameters:
            raise UserError(f"{problem.signature} has no parameter {name[:40]!r}.")
    # Parameters with defaults may be left out from the end, as the problem's own cases do.
    fewest = min(len(case.args) for case in problem.examples)
    given = [i + 1 for i, name in enumerate(problem.parameters) if args_text.get(name, "").strip()]
    names = problem.parameters[: max(fewest, *given, 0)]
    texts = {name: args_text.get(name, "").strip() for name in names}
    for name, text in texts.items():
        if not text:
            raise UserError(f"Give a value for {name}.")
        if len(text) > MAX_ARGUMENT_CHARACTERS:
            raise UserError(f"{name} is over the limit of {MAX_ARGUMENT_CHARACTERS:,} characters.")
    return texts


def _literals(texts: dict[str, str]) -> dict[str, Any]:
    """Those that are written out, and so need no child."""
    values = {}
    for name, text in texts.items():
        try:
            values[name] = ast.literal_eval(text)
        except SyntaxError as error:
            raise UserError(f"{name} can't be read: {error.msg}.") from None
        except UnicodeError:
            raise UserError(f"{name} holds half of a character, which is not text.") from None
        except (RecursionError, MemoryError):
            raise UserError(f"{name} can't be read: it is nested too deeply.") from None
        except (ValueError, TypeError, OverflowError):
            continue
    return values


def _evaluated(sandbox: Sandbox, problem: Problem, texts: dict[str, str]) -> dict[str, Any]:
    program = Program(_HARNESS.read_text(encoding="utf-8"), Plan.of_function("evaluate"))
    values: dict[str, Any] = {}
    with Session(sandbox, program, case_seconds=_SECONDS_AN_EXPRESSION) as session:
        for name, text in texts.items():
            case = [name, text, name in (*problem.arrays, *problem.dtypes)]
            attempt = next(session.run([case], shown=False, rooms=[_REPLY_BYTES]), None)
            if attempt is None:
                raise SandboxError("The arguments could not be worked out.")
            if objection := _objection(attempt, list(values)):
                raise UserError(f"{name} {objection}")
            values[name] = attempt.value
    return values


def _objection(attempt: Attempt, earlier: list[str]) -> str | None:
    match attempt.failure:
        case None:
            is_large = len(repr(attempt.value)) > MAX_ARGUMENT_CHARACTERS
            return _TOO_LARGE if is_large or attempt.value == OVERSIZED else None
        case Failure(kind="output" | "memory"):
            return _TOO_LARGE
        case Failure(kind="time"):
            return f"took more than {_SECONDS_AN_EXPRESSION} second to work out."
    headline = attempt.failure.message.partition("\n")[0].strip().removesuffix(".")
    if attempt.failure.error == "NameError":
        names = ", ".join(["np", "rng", "math", "random", *earlier])
        headline += f". It can use {names}. Put text in quotes"
    return f"can't be worked out. {headline}."


def _plain(name: str, value: Any) -> Any:
    try:
        plain = encode(value, strict=True)
    except ValueError as error:
        raise UserError(
            f"{name} can't be used: {error}. Give numbers, quoted strings, lists, dicts or arrays."
        ) from None
    try:
        to_json(plain)
    except ValueError:
        raise UserError(f"{name} holds half of a character, which is not text.") from None
    return plain


def _kind(value: Any) -> str:
    return f"a {type(value).__name__}" if isinstance(value, (list, dict)) else "a single value"
