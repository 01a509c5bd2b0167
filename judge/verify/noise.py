"""Arithmetic that rounds a little differently for each seed.

This file's text is put in front of a rewritten reference, and runs in the sandbox with it.
Noise comes from a hash of the operation and its operands, so identical computations stay tied.
"""

import math as _math
import operator as _operator
from collections.abc import Callable as _Callable
from collections.abc import Iterable as _Iterable
from typing import Any as _Any

_NOISE = 2.0**-50
_seed = 0


def _choose_seed(seed: int) -> None:
    global _seed
    _seed = seed


def _nudged(value: float, *cause: object) -> float:
    share = hash((_seed, cause, _seed)) % 65521 / 32760 - 1
    return value + value * _NOISE * share if _math.isfinite(value) else value


def _is_exact_product(a: float, b: float, product: float) -> bool:
    (a_top, a_bottom), (b_top, b_bottom) = a.as_integer_ratio(), b.as_integer_ratio()
    top, bottom = product.as_integer_ratio()
    return a_top * b_top * bottom == top * a_bottom * b_bottom


def _noisy_Add(a: _Any, b: _Any) -> _Any:
    total = a + b
    if not isinstance(total, float) or (total - a == b and total - b == a):
        return total
    return _nudged(total, 1, a, b)


def _noisy_Sub(a: _Any, b: _Any) -> _Any:
    return _noisy_Add(a, -b) if isinstance(b, (int, float)) else a - b


def _noisy_Mult(a: _Any, b: _Any) -> _Any:
    product = a * b
    if type(product) is not float or not _math.isfinite(product):
        return product
    return product if _is_exact_product(a, b, product) else _nudged(product, 2, a, b)


def _noisy_Div(a: _Any, b: _Any) -> _Any:
    quotient = a / b
    if type(quotient) is not float or not _math.isfinite(quotient) or not _math.isfinite(b):
        return quotient
    return quotient if _is_exact_product(quotient, b, a) else _nudged(quotient, 3, a, b)


def _noisy_Pow(a: _Any, b: _Any) -> _Any:
    return _noisy_call(_operator.pow, a, b)


def _noisy_sum(values: _Iterable[_Any], start: _Any = 0) -> _Any:
    for value in values:
        start = _noisy_Add(start, value)
    return start


def _noisy_call(function: _Callable[..., _Any], *args: _Any, **options: _Any) -> _Any:
    result = function(*args, **options)
    if type(result) is not float or not _math.isfinite(result):
        return result
    # sqrt(9) and exp(0) are exact; a rounded result next to never ends in so many zero bits.
    if (_math.frexp(result)[0] * 2**32).is_integer():
        return result
    return _nudged(result, 4, result)
