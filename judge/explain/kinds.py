"""Kinds of input that a learner can picture, such as those where `causal` is False."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from judge.grading.compare import is_number, numbers_in, shape_of
from judge.models.problem import Call, Problem
from judge.sandbox.inside.wire import decode


def kinds_of(
    problem: Problem, calls: Sequence[Call], *, settings_only: bool = False
) -> dict[str, list[int]]:
    """The positions of the calls of each kind, under words that can follow "whenever"."""
    positions = defaultdict(list)
    for position, call in enumerate(calls):
        for name, value in zip(problem.parameters, decode(call.args), strict=False):
            for words in _as_setting(value) if settings_only else _described(value):
                positions[f"`{name}` {words}"].append(position)
    return positions


def _as_setting(value: Any) -> Iterator[str]:
    """Such a value switches a step on or off."""
    if value is None or isinstance(value, (bool, str)):
        yield f"is {value!r}"
    elif is_number(value) and value in (0, 1):
        yield f"is {value:g}"


def _described(value: Any) -> Iterator[str]:
    yield from _as_setting(value)
    if is_number(value) and not isinstance(value, bool):
        yield from ["is not 0"] * (value != 0)
        yield "is negative" if value < 0 else "is not negative"
    if not isinstance(value, list):
        return
    match shape_of(value):
        case (length,):
            yield "has one item" if length == 1 else "has several items" if length else "is empty"
        case (rows, columns):
            yield "has one row" if rows == 1 else "has several rows"
            yield "has one column" if columns == 1 else "has several columns"
            yield "is square" if rows == columns else "is not square"
    if len(value) > 1 and len(set(map(repr, value))) == len(value):
        yield "has no repeats"
    numbers = list(numbers_in(value))
    yield from ["has no negative number"] * all(number >= 0 for number in numbers)
    yield from ["has no 0"] * all(numbers)
    if numbers:
        yield from ["holds only whole numbers"] * all(number % 1 == 0 for number in numbers)
        yield from ["holds a float"] * any(isinstance(number, float) for number in numbers)
