"""Reads what came out of the sandbox, which can be anything, as something that can be drawn.

Each reader takes the value and `what`, the words for it in a message.
"""

import math
from collections.abc import Callable
from typing import Any, TypeVar

from judge.grading.compare import is_number, shape_of

T = TypeVar("T")

LARGEST = 1e12
MAX_ITEMS = 2_000
MAX_COLOURS = 8
_MAX_TEXT = 40


class NotDrawable(Exception):
    """The message says why a value can't be drawn."""


def number(value: Any, what: str) -> float:
    if not is_number(value):
        raise NotDrawable(f"{what}: expected a number, but got {describe(value)}.")
    if math.isnan(value):
        raise NotDrawable(f"{what}: got NaN, which comes from steps such as 0 / 0 and inf - inf.")
    if abs(value) > LARGEST:
        raise NotDrawable(f"{what}: got {value:.3g}, which is too large to draw. Did it diverge?")
    return float(f"{value:.7g}")


def items(value: Any, what: str, count: int | None = None, most: int = MAX_ITEMS) -> list[Any]:
    if not isinstance(value, list) or count not in (None, len(value)):
        wanted = "a list" if count is None else f"a list of {count}"
        raise NotDrawable(f"{what}: expected {wanted}, but got {describe(value)}.")
    if count is None and len(value) > most:
        raise NotDrawable(f"{what}: {len(value):,} are too many to draw. The limit is {most:,}.")
    return value


def filled(values: list[T], what: str) -> list[T]:
    if not values:
        raise NotDrawable(f"{what}: got an empty list.")
    return values


def numbers(value: Any, what: str, count: int | None = None) -> list[float]:
    return [number(item, what) for item in items(value, what, count)]


def rows(value: Any, what: str, width: int, count: int | None = None) -> list[list[float]]:
    return [numbers(row, f"{what}, in each row", width) for row in items(value, what, count)]


def indices(value: Any, what: str, count: int) -> list[int]:
    for index in (found := numbers(value, what)):
        if not (index.is_integer() and 0 <= index < count):
            raise NotDrawable(f"{what}: expected indices from 0 to {count - 1}, but got {index:g}.")
    return [int(index) for index in found]


def text(value: Any, what: str, digits: int = 4) -> str:
    """`1`, `1.0` and `True` read the same, as they do to the judge."""
    if isinstance(value, str):
        return value if len(value) <= _MAX_TEXT else f"{value[: _MAX_TEXT - 1]}…"
    if not is_number(value):
        raise NotDrawable(f"{what}: expected a number or a string, but got {describe(value)}.")
    amount = number(value, what)
    return str(round(value)) if amount.is_integer() else f"{amount:.{digits}g}"


def classes(value: Any, what: str, count: int) -> list[str | None]:
    """None stands for no class."""
    found = [None if item is None else text(item, what) for item in items(value, what, count)]
    if (distinct := len(set(found) - {None})) > MAX_COLOURS:
        raise NotDrawable(f"{what}: expected a few classes, but got {distinct:,} different values.")
    return found


def named(value: Any, what: str, read: Callable[[Any, str], T]) -> dict[str, T]:
    """A dict of a few things by name, or one thing, whose name is empty."""
    if not isinstance(value, dict):
        return {"": read(value, what)}
    if not 0 < len(value) <= MAX_COLOURS:
        raise NotDrawable(f"{what}: expected 1 to {MAX_COLOURS} names, but got {len(value):,}.")
    return {text(name, what): read(item, what) for name, item in value.items()}


def describe(value: Any) -> str:
    if isinstance(value, dict):
        return "a dict"
    if not isinstance(value, list):
        return f"{value!r:.60}"
    match shape_of(value):
        case (height, width):
            return f"{height:,} rows of {width:,}"
    return f"a list of {len(value):,}"
