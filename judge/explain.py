"""Puts a difference between two values into a sentence."""

import math
from typing import Any

from judge.compare import Difference, is_number, shape_of
from judge.sandbox.inside.wire import Opaque
from judge.sandbox.job import Attempt


def explain_wrong_answer(expected: Any, attempt: Attempt, first: Difference) -> str:
    got = attempt.value
    if got is None and attempt.printed_in_call:
        return (
            "Your function printed something but returned None. Return the answer: don't print it."
        )
    if got is None:
        return "Your function returned None. Is a return statement missing?"
    if shape_of(expected) and shape_of(got) not in (None, shape_of(expected)) and got != []:
        return f"Wrong shape: expected {_describe(expected)}, but got {_describe(got)}."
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
