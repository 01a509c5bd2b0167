"""Puts what went wrong with a call into a sentence."""

import math
import re
from typing import Any

from judge.grading.compare import Difference, is_number, shape_of
from judge.models.problem import Problem
from judge.sandbox.inside.wire import Opaque
from judge.sandbox.job import Attempt, Failure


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
    got, steps = attempt.value, problem.steps
    if len(attempt.results) > 1 and first.path:
        name, *rest = first.path
        step = next((step for step in steps if re.match(rf"[^=]*\b{name}\b[^=]*=", step)), name)
        within = _explain(expected[name], got[name], first._replace(path=tuple(rest)))
        return f"The first wrong result is from the step: {step}\n{within}"
    if missing := explain_missing_answer(problem, attempt):
        return missing
    if problem.returns_tuple and first.path:
        return _locate(first)  # Its parts have shapes, but the whole has none.
    if problem.returns_tuple and isinstance(expected, list):
        return f"Expected a tuple of {_count(len(expected), 'part')}, but got {_describe(got)}."
    return _explain(expected, got, first)


def _explain(expected: Any, got: Any, first: Difference) -> str:
    if shape_of(expected) and shape_of(got) not in (None, shape_of(expected)) and got != []:
        return f"Wrong shape: expected {_describe(expected)}, but got {_describe(got)}."
    return _locate(first)


def _locate(first: Difference) -> str:
    place = "".join(f"[{_brief(key)}]" for key in first.path)
    sentence = _contrast(first.expected, first.got)
    return f"At {place}: {sentence}" if place else sentence[0].upper() + sentence[1:]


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
    sentence = f"expected {_describe(expected)}, but got {_describe(got)}."
    if isinstance(expected, list) or isinstance(got, list):
        return sentence if isinstance(got, Opaque) else f"wrong shape: {sentence}"
    if is_number(got) and math.isnan(got):
        return f"{sentence} NaN comes from operations such as 0 / 0, inf / inf and inf - inf."
    return sentence


def _describe(value: Any) -> str:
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
                    return f"{_count(rows, 'row')} of {_count(columns, 'item')}"
                case (_, _, *_) as shape:
                    return f"nested lists of shape {shape}"
            return f"a list of {_count(len(value), 'item')}"
        case float() if math.isnan(value):
            return "NaN"
    return _brief(value)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _brief(value: Any) -> str:
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."
