"""Other orders in which to add up.

This file's text is put in front of a rewritten reference, and runs in the sandbox with it.
An order depends on the terms alone, so identical computations stay tied.
"""

import math as _math
from collections.abc import Callable as _Callable
from collections.abc import Iterable as _Iterable
from typing import Any as _Any

_Adder = _Callable[[list[_Any]], _Any]


def _are_real(*values: _Any) -> bool:
    """Numbers, or arrays of them, with a float among them: only these round."""
    kinds = set(map(_kind_of, values))
    return kinds <= {float, int, bool, "f", "i"} and not kinds.isdisjoint({float, "f"})


def _kind_of(value: _Any) -> object:
    if hasattr(value, "is_floating_point"):  # A tensor.
        return "f" if value.is_floating_point() else "i"
    return value.dtype.kind if hasattr(value, "dtype") else type(value)


def _backwards(terms: list[_Any]) -> _Any:
    total = 0
    for term in reversed(terms):  # Since Python 3.12, `sum` makes up for its own rounding.
        total = total + term
    return total


def _in_pairs(terms: list[_Any]) -> _Any:
    half = len(terms) // 2
    return _in_pairs(terms[:half]) + _in_pairs(terms[half:]) if half else terms[0]


def _shuffled(terms: list[_Any]) -> _Any:
    seed = hash(tuple(term for term in terms if isinstance(term, (int, float))))
    return _backwards([terms[i] for i in _permutation(len(terms), seed)])


def _exactly(terms: list[_Any]) -> _Any:
    are_finite = all(isinstance(term, (int, float)) and _math.isfinite(term) for term in terms)
    return _math.fsum(terms) if are_finite else sum(terms)


def _permutation(length: int, seed: int) -> list[int]:
    return sorted(range(length), key=lambda i: hash((i, seed, i)))


def _sum(add: _Adder, values: _Iterable[_Any]) -> _Any:
    terms = list(values)
    return add(terms) if _are_real(*terms) else sum(terms)


def _sum_of_shares(add: _Adder, values: _Iterable[_Any], count: _Any) -> _Any:
    terms = list(values)
    if _has_exact_mean(terms):
        return sum(terms) / count
    return add([term / count for term in terms])


def _sum_times_inverse(add: _Adder, values: _Iterable[_Any], count: _Any) -> _Any:
    terms = list(values)
    return sum(terms) / count if _has_exact_mean(terms) else 1 / count * add(terms)


def _has_exact_mean(terms: list[_Any]) -> bool:
    """Statements rely on the mean of whole numbers, and of a constant column."""
    if not all(isinstance(term, (int, float)) for term in terms):
        return True
    return len(set(terms)) < 2 or all(term % 1 == 0 for term in terms)


def _permuted(seed: int, array: _Any, axis: _Any) -> _Any:
    """An array with the same sum along the axis, or with the same total if that is None."""
    if not getattr(array, "ndim", 0) or not isinstance(axis, int | None):
        return array
    order = _permutation(array.shape[axis or 0], seed)
    if not order:
        return array
    if hasattr(array, "index_select"):  # A tensor.
        return array.index_select(axis or 0, array.new_tensor(order, dtype=int))
    return array.take(order, axis or 0)


def _matmul(seed: int, a: _Any, b: _Any) -> _Any:
    if not (hasattr(a, "ndim") and hasattr(b, "ndim")):
        return a @ b
    return _permuted(seed, a, -1) @ _permuted(seed, b, max(b.ndim - 2, 0))
