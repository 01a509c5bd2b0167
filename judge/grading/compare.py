"""What counts as the same answer, and where two answers part."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from judge.models.problem import USUAL_RELATIVE_TOLERANCE, Tolerance

Path = tuple[Any, ...]

# Past it, an integer that was once a float may be off by more than one.
_LARGEST_EXACT_FLOAT = 2**53


class Difference(NamedTuple):
    path: Path
    expected: Any
    got: Any


def is_number(value: object) -> bool:
    return isinstance(value, (int, float))


def agree(expected: Any, got: Any, tolerance: Tolerance) -> bool:
    if expected == got or _are_close_vectors(expected, got, tolerance):
        return True
    return next(differences(expected, got, tolerance), None) is None


def differences(
    expected: Any, got: Any, tolerance: Tolerance, path: Path = ()
) -> Iterator[Difference]:
    """The outermost places that differ, in reading order."""
    if isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        for index, (ours, theirs) in enumerate(zip(expected, got, strict=True)):
            if ours != theirs and not _are_close_vectors(ours, theirs, tolerance):
                yield from differences(ours, theirs, tolerance, (*path, index))
    elif isinstance(expected, dict) and isinstance(got, dict) and expected.keys() == got.keys():
        for key in expected:
            yield from differences(expected[key], got[key], tolerance, (*path, key))
    elif not _same_scalar(expected, got, tolerance):
        yield Difference(path, expected, got)


def numbers_in(value: Any) -> Iterator[float]:
    if is_number(value):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from numbers_in(item)
    elif isinstance(value, dict):
        for key in sorted(value, key=repr):
            yield from numbers_in(value[key])


def map_numbers(change: Callable[[float], Any], value: Any) -> Any:
    if isinstance(value, list):
        return [map_numbers(change, item) for item in value]
    if isinstance(value, dict):
        return {key: map_numbers(change, item) for key, item in value.items()}
    return change(value) if is_number(value) else value


def without_negative_zeros(value: Any) -> Any:
    """For showing an answer: -0.0 is 0.0, but looks like a difference."""
    return map_numbers(
        lambda number: abs(number) if number == 0 and type(number) is float else number, value
    )


def shape_of(value: Any) -> tuple[int, ...] | None:
    """As NumPy would give it, or None if the value is ragged."""
    if not isinstance(value, list):
        return ()
    shapes = {shape_of(item) for item in value} or {()}
    inner = shapes.pop()
    return None if shapes or inner is None else (len(value), *inner)


def _are_close_vectors(expected: Any, got: Any, tolerance: Tolerance) -> bool:
    """A short cut, since a Submit compares thousands of numbers."""
    if type(expected) is not list or type(got) is not list or len(expected) != len(got):
        return False
    if int in map(type, expected) and (tolerance.tells_integers_apart or int in map(type, got)):
        return False
    is_close = partial(math.isclose, rel_tol=tolerance.relative, abs_tol=tolerance.absolute)
    try:
        return all(map(is_close, expected, got))
    except TypeError:
        return False


def _same_scalar(expected: Any, got: Any, tolerance: Tolerance) -> bool:
    if not (is_number(expected) and is_number(got)):
        return bool(expected == got)
    if math.isnan(expected):
        return math.isnan(got)
    if _must_round_to(expected, got, tolerance) and abs(expected - got) >= 0.5:
        return bool(abs(expected - got) <= tolerance.absolute)
    return math.isclose(expected, got, rel_tol=tolerance.relative, abs_tol=tolerance.absolute)


def _must_round_to(expected: float, got: float, tolerance: Tolerance) -> bool:
    """A label or a count can't pass for the next, even where a relative tolerance spans both."""
    if type(expected) is not int:
        return False
    # In a list, a number is often an integer only because the arguments were. Floats may round.
    return tolerance.tells_integers_apart or (
        type(got) is int
        and abs(expected) <= _LARGEST_EXACT_FLOAT
        and tolerance.relative <= USUAL_RELATIVE_TOLERANCE
    )
