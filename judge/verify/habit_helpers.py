"""What the planted habits call.

This file's text is put in front of a rewritten reference, and runs in the sandbox with it.
It serves lists and arrays alike, without importing NumPy, which a problem may ban.
"""

import struct as _struct
from collections.abc import Callable as _Callable
from collections.abc import Iterable as _Iterable
from typing import Any as _Any

_global_list: list[_Any] = []
_global_dict: dict[_Any, _Any] = {}


def _emptied(shared: _Any) -> _Any:
    shared.clear()
    return shared


def _bounded(pick: _Any, score: _Any, start: int) -> _Any:
    return pick(score, start) if isinstance(score, (int, float)) else score


def _search(pick: _Any, values: _Iterable[_Any], key: _Callable[[_Any], _Any], start: int) -> _Any:
    """The first value stays the best, unless some key beats `start`."""
    return pick(values, key=lambda value: _bounded(pick, key(value), start))


def _floats(value: _Any) -> list[float]:
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, (list, tuple)):
        return [number for item in value for number in _floats(item)]
    return [value] if isinstance(value, float) else []


def _all_below(limit: float, values: _Any) -> bool:
    return max(map(abs, _floats(values)), default=limit) < limit


def _moved_under(limit: float, before: list[float], values: _Any) -> bool:
    return _all_below(limit, [new - old for new, old in zip(_floats(values), before, strict=False)])


def _clip(value: _Any, low: float, high: float) -> _Any:
    return value.clip(low, high) if hasattr(value, "clip") else min(max(value, low), high)


def _snapped(value: _Any, target: _Any) -> _Any:
    """The target where `numpy.isclose` holds, and the value elsewhere."""
    are_numbers = all(isinstance(v, (int, float)) or hasattr(v, "dtype") for v in (value, target))
    if not are_numbers or not _floats([value, target]):
        return value
    gap = abs(value - target)
    close = (gap <= 1e-8 + 1e-5 * abs(target)) & (gap < float("inf"))
    if getattr(close, "ndim", 0):
        return value * ~close + target * close
    return target if close else value


def _get(container: _Any, key: _Any) -> bool:
    return bool(container.get(key)) if isinstance(container, dict) else key in container


def _float32(value: _Any) -> _Any:
    if isinstance(value, float):
        return _struct.unpack("f", _struct.pack("f", value))[0]
    if type(value) in (list, tuple):
        return type(value)(map(_float32, value))
    if type(value) is dict:
        return {key: _float32(item) for key, item in value.items()}
    is_float_array = getattr(value, "dtype", None) == "float64"
    return value.astype("float32").astype("float64") if is_float_array else value


def _typed_as_first(values: _Iterable[_Any]) -> _Any:
    """As in an array that was made to hold the first value."""
    if hasattr(values, "dtype"):
        return values
    items = list(values)
    first: _Any = items
    while isinstance(first, list) and first:
        first = first[0]
    return _truncated(items) if type(first) is int else items


def _truncated(value: _Any) -> _Any:
    if isinstance(value, list):
        return [_truncated(item) for item in value]
    return int(value) if isinstance(value, float) else value
