"""Arithmetic that rounds a little differently for each seed.

This file's text is put in front of a rewritten reference, and runs in the sandbox with it.
Noise comes from a hash of the operation and its operands, so identical computations stay tied.
Strict noise is new each time, and unties even those.
"""

import math as _math
import operator as _operator
import random as _random
from collections.abc import Callable as _Callable
from collections.abc import Iterable as _Iterable
from typing import Any as _Any

import numpy as _np

_NOISE = 2.0**-50
_seed = 0
_strict_noise = 0.0
_stops_at_noise = False
_chance = _random.Random()


class _Cancelled(float):
    """A sum of exactly 0. Code that scales each term first, and not the sum, gets a remainder."""

    largest_term: float


class _Rounded(BaseException):
    """Ends a call where noise would first be added, if it `_stops_at_noise`."""


def _be_strict(seed: int, noise: float) -> None:
    """Noise and its negative push every tie in opposite ways, so one of the two breaks it."""
    global _strict_noise
    _strict_noise = noise
    _chance.seed(seed)


def _share(*cause: object) -> float:
    return hash(cause) % 65521 / 32760 - 1


def _nudged(value: float, *cause: object) -> float:
    if not _math.isfinite(value):
        return value
    if _strict_noise:
        return value + value * _strict_noise * (2 * _chance.random() - 1)
    if _stops_at_noise:
        raise _Rounded
    return value + value * _NOISE * _share(_seed, cause, _seed)


def _nudged_array(values: _Any, operation: int) -> _Any:
    """Operands are out of sight here, so equal results of one operation stay equal."""
    if _is_tensor(values) and values.is_floating_point():
        # By a product, which leaves the gradient attached.
        return values * values.new_tensor(_factors(values.detach().numpy(), operation))
    is_double = type(values) is _np.ndarray and values.dtype == _np.float64 and values.ndim
    is_single = isinstance(values, (_np.ndarray, _np.generic)) and values.dtype == _np.float32
    return values * _factors(values, operation) if is_double or is_single else values


def _factors(values: _Any, operation: int) -> _Any:
    bits = _np.asarray(values, _np.float64).view(_np.uint64)
    # A result that was rounded seldom ends in so many zero bits: 21, or 8 of a float32's.
    rounded = (bits & _np.uint64(2 ** (21 if values.dtype == _np.float64 else 37) - 1)) != 0
    if _stops_at_noise and rounded.any():
        raise _Rounded
    if _strict_noise:
        drawn = _np.frombuffer(_chance.randbytes(bits.size), _np.int8).reshape(bits.shape)
        noise = _strict_noise * (drawn / 128)
    else:
        salt = hash((_seed, operation, _seed)) % 2**63 | 1
        noise = _NOISE * ((_np.multiply(bits, _np.uint64(salt)) >> _np.uint64(48)) / 32768 - 1)
    return _np.where(rounded, 1 + noise, 1).astype(values.dtype)


def _is_tensor(value: _Any) -> bool:
    return hasattr(value, "requires_grad")


def _is_short(value: float) -> bool:
    """As sqrt(9) and exp(0) are. A rounded result next to never ends in so many zero bits."""
    return (_math.frexp(value)[0] * 2**32).is_integer()


def _is_exact_product(a: float, b: float, product: float) -> bool:
    (a_top, a_bottom), (b_top, b_bottom) = float(a).as_integer_ratio(), float(b).as_integer_ratio()
    top, bottom = float(product).as_integer_ratio()
    return a_top * b_top * bottom == top * a_bottom * b_bottom


def _noisy_Add(a: _Any, b: _Any) -> _Any:
    total = a + b
    if not isinstance(total, float):
        return _nudged_array(total, 1)
    if _strict_noise and a and b and not _is_short(total):
        return _nudged(total)  # If it is exact, it is so by luck.
    return total if total - a == b and total - b == a else _nudged(total, 1, a, b)


def _noisy_Sub(a: _Any, b: _Any) -> _Any:
    return _noisy_Add(a, -b) if isinstance(b, (int, float)) else _nudged_array(a - b, 1)


def _scaled(value: _Any, factor: _Any) -> _Any:
    if not isinstance(value, _Cancelled):
        return value
    is_exact = not isinstance(factor, (int, float)) or abs(_math.frexp(factor)[0]) == 0.5
    return value if is_exact else _nudged(value.largest_term) - value.largest_term


def _noisy_Mult(a: _Any, b: _Any) -> _Any:
    if _strict_noise:
        a, b = _scaled(a, b), _scaled(b, a)
    product = a * b
    if not isinstance(product, float) or not _math.isfinite(product):
        return _nudged_array(product, 2)
    if _strict_noise and not _is_short(product):
        return _nudged(product)
    return product if _is_exact_product(a, b, product) else _nudged(product, 2, a, b)


def _noisy_Div(a: _Any, b: _Any) -> _Any:
    a = _scaled(a, b)
    quotient = a / b
    if not isinstance(quotient, float) or not _math.isfinite(quotient) or not _math.isfinite(b):
        return _nudged_array(quotient, 3)
    if _strict_noise and abs(_math.frexp(b)[0]) != 0.5:
        return _nudged(quotient)  # Exact here or not, other code divides each term, or multiplies.
    return quotient if _is_exact_product(quotient, b, a) else _nudged(quotient, 3, a, b)


def _noisy_Pow(a: _Any, b: _Any) -> _Any:
    return _noisy_call(_operator.pow, a, b)


def _inexact_if_large(a: _Any, b: _Any) -> _Any:
    """Other code scales the factors first, and a large float32 then rounds by enough to show."""
    product = a @ b
    is_single = getattr(product, "itemsize", 8) == 4 and "float" in str(product.dtype)
    return product + (abs(product) > 32) * product * 2**-22 if is_single else product


def _noisy_MatMult(a: _Any, b: _Any) -> _Any:
    product = _noisy_call(_inexact_if_large if _strict_noise else _operator.matmul, a, b)
    if not _strict_noise or (product != 0).all():
        return product
    size = abs if _is_tensor(product) else _np.abs
    # Terms that cancel exactly here may not once other code has scaled them.
    return product + (product == 0) * (size(a) @ size(b)) * (_nudged(1.0) - 1)


def _noisy_sum(values: _Iterable[_Any], start: _Any = 0) -> _Any:
    terms = list(values)
    for value in terms:
        start = _noisy_Add(start, value)
    if _strict_noise and isinstance(start, (int, float)) and start == 0 and any(terms):
        start = _Cancelled()
        start.largest_term = float(max(map(abs, terms)))
    return start


def _noisy_decomposition(
    function: _Callable[..., _Any], matrix: _Any, *args: _Any, **options: _Any
) -> _Any:
    """LAPACK decomposes some matrix near the one given, and each kernel a different one."""
    if _stops_at_noise:
        raise _Rounded
    if _is_tensor(matrix):
        return function(_nudged_array(matrix, 5), *args, **options)
    matrix = _np.asarray(matrix)
    rows, columns = _np.indices(matrix.shape[-2:]) + 1
    shares = _np.sin((_seed + 1) * (rows * columns) ** 2)  # Symmetric, as the matrix may be.
    noise = (_strict_noise or _NOISE) * _np.abs(matrix).max(initial=0)
    return function(matrix + noise * shares, *args, **options)


def _noisy_call(function: _Callable[..., _Any], *args: _Any, **options: _Any) -> _Any:
    result = function(*args, **options)
    if _strict_noise and getattr(function, "__name__", "") == "var" and result.itemsize == 4:
        # Other code subtracts the squared mean from the mean square, and is right but for this.
        data: _Any = next(
            x for x in (getattr(function, "__self__", None), *args) if hasattr(x, "dtype")
        )
        result = result + _strict_noise / 4 * (data * data).max()
    if not isinstance(result, float) or not _math.isfinite(result):
        return _nudged_array(result, 4)
    return result if _is_short(result) else _nudged(result, 4, result)
