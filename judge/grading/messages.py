"""Puts what went wrong with a call into a sentence."""

import math
import re
from typing import Any

from judge.grading.compare import Difference, is_number, shape_of
from judge.grading.parts import named_parts, part_at, subscripts
from judge.models.problem import Problem
from judge.plural import counted
from judge.sandbox.inside.wire import Opaque
from judge.sandbox.job import Attempt, Failure

_USUAL_DIGITS = 6
_ALL_DIGITS = 17


def explain_failure(failure: Failure, steps: list[str]) -> str:
    if failure.step is None or failure.step not in range(len(steps)):
        return failure.message
    return f"{failure.message}\nThis happened in the step: {steps[failure.step]}"


def explain_missing_answer(problem: Problem, attempt: Attempt) -> str | None:
    if attempt.value is not None or problem.may_return_none:
        return None
    if attempt.printed_in_call:
        return (
            "Your function printed something but returned None. Return the answer: don't print it."
        )
    return "Your function returned None. Is a return statement missing?"


def explain_wrong_answer(
    problem: Problem, expected: Any, attempt: Attempt, first: Difference
) -> str:
    got = attempt.value
    if missing := explain_missing_answer(problem, attempt):
        return missing
    name, path = part_at(problem, expected, first.path)
    if name:
        ours, theirs = (named_parts(problem, answer)[name] for answer in (expected, got))
        sentence = _explain(ours, theirs, first._replace(path=path), name)
        if len(problem.results) < 2:
            return sentence
        assigns = re.compile(rf"[^=]*\b{name}\b[^=]*=")
        step = next(filter(assigns.match, problem.steps), name)
        return f"The first wrong result is from the step: {step}\n{sentence}"
    if problem.returns_tuple and first.path:
        return _locate(first)  # Its parts have shapes, but the whole has none.
    if problem.returns_tuple and isinstance(expected, list):
        names = f" ({', '.join(problem.parts)})" if problem.parts else ""
        wanted = f"a tuple of {counted(len(expected), 'part')}{names}"
        return f"Expected {wanted}, but got {_describe(got)}."
    return _explain(expected, got, first)


def readable(number: float, beside: object = None) -> str:
    """With six digits, or as many more as tell it from the number `beside` it."""
    if not isinstance(number, float) or not math.isfinite(number):
        return _brief(number)
    # Zeros in place of a whole number's last digits would look exact.
    fewest = max(_USUAL_DIGITS, len(f"{abs(number):.0f}") if abs(number) < 1e16 else 0)
    for digits in range(fewest, _ALL_DIGITS):
        short = float(f"{number:.{digits}g}")
        if not is_number(beside) or short != float(f"{beside:.{digits}g}"):
            return repr(short)
    return repr(number)


def _explain(expected: Any, got: Any, first: Difference, name: str = "") -> str:
    if shape_of(expected) and shape_of(got) not in (None, shape_of(expected)) and got != []:
        heading = f"Wrong shape of {name}" if name else "Wrong shape"
        return f"{heading}: expected {_describe(expected)}, but got {_describe(got)}."
    return _locate(first, name)


def _locate(first: Difference, name: str = "") -> str:
    sentence = _contrast(first.expected, first.got)
    if first.path:
        return f"At {name}{subscripts(first.path)}: {sentence}"
    return f"For {name}: {sentence}" if name else sentence[0].upper() + sentence[1:]


def _contrast(expected: Any, got: Any) -> str:
    if isinstance(expected, dict) and isinstance(got, dict):
        missing = [_brief(key) for key in expected if key not in got]
        extra = [_brief(key) for key in got if key not in expected]
        parts = [
            f"{label} {', '.join(keys[:6])}"
            for label, keys in (("missing", missing), ("unexpected", extra))
            if keys
        ]
        return f"the keys differ: {'; '.join(parts)}."
    sentence = f"expected {_describe(expected, got)}, but got {_describe(got, expected)}."
    if isinstance(expected, list) or isinstance(got, list):
        return sentence if isinstance(got, Opaque) else f"wrong shape: {sentence}"
    if is_number(got) and math.isnan(got):
        return f"{sentence} NaN comes from operations such as 0 / 0, inf / inf and inf - inf."
    return sentence


def _describe(value: Any, beside: Any = None) -> str:
    match value:
        case Opaque(description):
            return description
        case str():
            return f"the string {_brief(value)}"
        case dict():
            return "a dict"
        case []:
            return "an empty list"
        case list():
            match shape_of(value):
                case (rows, columns):
                    return f"{counted(rows, 'row')} of {counted(columns, 'item')}"
                case (_, _, *_) as shape:
                    return f"nested lists of shape {shape}"
            return f"a list of {counted(len(value), 'item')}"
        case float() if math.isnan(value):
            return "NaN"
        case float():
            return readable(value, beside)
    return _brief(value)


def _brief(value: Any) -> str:
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."
