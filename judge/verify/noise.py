"""Arithmetic that rounds a little differently for each seed.

This file's text is put in front of a rewritten reference, and runs in the sandbox with it.
Noise comes from a hash of the operation and its operands, so identical computations stay tied.
"""

import math as _math
import operator as _operator
from collections.abc import Callable as _Callable
from collections.abc import Iterable as _Iterable
from typing import Any as _Any

import numpy as _np

_NOISE = 2.0**-50
_seed = 0


def _nudged(value: float, *cause: object) -> float:
    share = hash((_seed, cause, _seed)) % 65521 / 32760 - 1
    return value + value * _NOISE * share if _math.isfinite(value) else value


def _nudged_array(values: _Any, operation: int) -> _Any:
    """Operands are out of sight here, so equal results of one operation stay equal."""
    if type(values) is not _np.ndarray or values.dtype != _np.float64 or not values.ndim:
        return values
    bits = values.view(_np.uint64)
    salt = hash((_seed, operation, _seed)) % 2**63 | 1
    share = ((bits * _np.uint64(salt)) >> _np.uint64(48)) / 32768 - 1
    rounded = (bits & _np.uint64(2**21 - 1)) != 0
    return _np.where(rounded, values * (1 + _NOISE * share), values)


def _is_exact_product(a: float, b: float, product: float) -> bool:
    (a_top, a_bottom), (b_top, b_bottom) = float(a).as_integer_ratio(), float(b).as_integer_ratio()
    top, bottom = float(product).as_integer_ratio()
    return a_top * b_top * bottom == top * a_bottom * b_bottom


def _noisy_Add(a: _Any, b: _Any) -> _Any:
    total = a + b
    if not isinstance(total, float):
        return _nudged_array(total, 1)
    return total if total - a == b and total - b == a else _nudged(total, 1, a, b)


def _noisy_Sub(a: _Any, b: _Any) -> _Any:
    return _noisy_Add(a, -b) if isinstance(b, (int, float)) else _nudged_array(a - b, 1)


def _noisy_Mult(a: _Any, b: _Any) -> _Any:
    product = a * b
    if not isinstance(product, float) or not _math.isfinite(product):
        return _nudged_array(product, 2)
    return product if _is_exact_product(a, b, product) else _nudged(product, 2, a, b)


def _noisy_Div(a: _Any, b: _Any) -> _Any:
    quotient = a / b
    if not isinstance(quotient, float) or not _math.isfinite(quotient) or not _math.isfinite(b):
        return _nudged_array(quotient, 3)
    return quotient if _is_exact_product(quotient, b, a) else _nudged(quotient, 3, a, b)


def _noisy_Pow(a: _Any, b: _Any) -> _Any:
    return _noisy_call(_operator.pow, a, b)


def _noisy_MatMult(a: _Any, b: _Any) -> _Any:
    return _noisy_call(_operator.matmul, a, b)


def _noisy_sum(values: _Iterable[_Any], start: _Any = 0) -> _Any:
    for value in values:
        start = _noisy_Add(start, value)
    return start


def _noisy_decomposition(
    function: _Callable[..., _Any], matrix: _Any, *args: _Any, **options: _Any
) -> _Any:
    """LAPACK decomposes some matrix near the one given, and each kernel a different one."""
    matrix = _np.asarray(matrix)
    rows, columns = _np.indices(matrix.shape[-2:]) + 1
    shares = _np.sin((_seed + 1) * (rows * columns) ** 2)  # Symmetric, as the matrix may be.
    return function(matrix + _NOISE * _np.abs(matrix).max(initial=0) * shares, *args, **options)


def _noisy_call(function: _Callable[..., _Any], *args: _Any, **options: _Any) -> _Any:
    result = function(*args, **options)
    if not isinstance(result, float) or not _math.isfinite(result):
        return _nudged_array(result, 4)
    # sqrt(9) and exp(0) are exact; a rounded result next to never ends in so many zero bits.
    if (_math.frexp(result)[0] * 2**32).is_integer():
        return result
    return _nudged(result, 4, result)
