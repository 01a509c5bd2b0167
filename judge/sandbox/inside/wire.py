"""Values as JSON, with their integer keys, NaN and infinity intact.

Sequences of every kind become lists, and numbers of every kind `int` or `float`.
Whatever else JSON lacks is a dict with one key that starts with `$`.
"""

import math
from array import array
from collections import deque
from collections.abc import Callable, Mapping, MappingView, Sequence, Set
from dataclasses import dataclass
from numbers import Complex, Integral, Number
from typing import Any

from judge.sandbox.inside.limits import REPLY_BYTES

MAX_DEPTH = 50
MAX_ITEMS = 100_000
_LARGEST_INTEGER = 2**1023


@dataclass(frozen=True)
class Opaque:
    """Stands for what is not data, such as a generator. It equals no answer."""

    description: str

    def __repr__(self) -> str:
        return f"<{self.description}>"


OVERSIZED = Opaque("something far too large")
"""Stands for a returned value that the host left unread."""


class TooLarge(Exception):
    pass


def encode(
    value: object,
    *,
    strict: bool = False,
    packed: bool = False,
    to_plain: Callable[[Any], Any] = lambda value: value,
) -> Any:
    """What is not data becomes `Opaque`, or if `strict`, raises ValueError.

    If `packed`, a vector of floats goes as its bytes, which is quicker than spelling each out.
    """
    return _Encoder(strict, packed, to_plain).encode(value)


def decode(data: Any, depth: int = 0) -> Any:
    """The inverse of `encode`. Raises ValueError on what `encode` could not have written."""
    if not isinstance(data, (list, dict)):
        if type(data) is int and abs(data) >= _LARGEST_INTEGER:
            raise ValueError("an integer must fit in a float")
        return data
    if depth > MAX_DEPTH:
        raise ValueError(f"values may nest at most {MAX_DEPTH} deep")
    if isinstance(data, list):
        if _is_plain_vector(data):
            return data.copy()
        return [decode(item, depth + 1) for item in data]
    if type(digits := data.get("$floats")) is str:
        return array("d", bytes.fromhex(digits)).tolist()
    if type(description := data.get("$opaque")) is str:
        return Opaque(description[:100])
    if "$dict" in data:
        try:
            return {key: decode(item, depth + 1) for key, item in data["$dict"]}
        except TypeError:
            raise ValueError('"$dict" takes a list of [key, value] pairs') from None
    return {key: decode(item, depth + 1) for key, item in data.items()}


def _is_plain_vector(items: list[Any]) -> bool:
    """Numbers that `decode` would leave as they are, found without a loop in Python."""
    if items and type(items[0]) is list:  # The usual reason, seen without an exception's cost.
        return False
    try:
        return math.hypot(*items) < _LARGEST_INTEGER
    except (TypeError, OverflowError):
        return False


class _Encoder:
    def __init__(self, strict: bool, packed: bool, to_plain: Callable[[Any], Any]) -> None:
        self._to_plain = to_plain
        self._strict = strict
        self._packed = packed
        self._items_left = MAX_ITEMS
        self._characters_left = REPLY_BYTES
        self._enclosing: list[int] = []

    def encode(self, value: Any) -> Any:
        kind = type(value)
        if kind is float or kind is bool or value is None:
            return value
        if kind is str:
            self._characters_left -= len(value)
            if self._characters_left < 0:
                raise TooLarge
            return value
        if kind is int:
            return value if abs(value) < _LARGEST_INTEGER else self._opaque("an enormous integer")
        if kind is list or kind is tuple or kind is dict:
            return self._container(value)
        if (plain := self._to_plain(value)) is not value:
            return self.encode(plain)
        if hasattr(kind, "__array_interface__"):
            self._check_room(value.size)
            if (
                self._packed
                and kind.__name__ == "ndarray"
                and value.ndim == 1
                and value.dtype == float
            ):
                self._items_left -= value.size
                return {"$floats": value.tobytes().hex()}
            if type(plain := value.tolist()) is not kind:
                return self._container(plain, value) if value.ndim else self.encode(plain)
        return self._unusual(value)

    def _unusual(self, value: Any) -> Any:
        if isinstance(value, Opaque):
            return self._opaque(value.description)
        if isinstance(value, str):
            return self.encode(str.__str__(value))
        if isinstance(value, Integral):
            return self.encode(int(value))
        if isinstance(value, Complex) and value.imag:
            return self._opaque("a complex number")
        if isinstance(value, Number):
            real: Any = getattr(value, "real", value)
            return float(real)
        if isinstance(value, (Set, bytes, bytearray)) and not isinstance(value, MappingView):
            return self._opaque(f"a {type(value).__name__}")
        if isinstance(value, (Sequence, Mapping, MappingView, deque, array)):
            return self._container(value)
        return self._opaque(f"a {type(value).__name__} object")

    def _container(self, items: Any, original: object = None) -> Any:
        identity = id(items if original is None else original)
        if identity in self._enclosing:
            return self._opaque(f"a {type(items).__name__} that contains itself")
        if len(self._enclosing) == MAX_DEPTH:
            return self._opaque("something nested too deeply")
        self._check_room(len(items))
        self._items_left -= len(items)
        self._enclosing.append(identity)
        if type(items) is not list and isinstance(items, Mapping):
            encoded: Any = self._mapping(items)
        else:
            encoded = [item if type(item) is float else self.encode(item) for item in items]
        self._enclosing.pop()
        return encoded

    def _mapping(self, items: Mapping[Any, Any]) -> dict[str, Any]:
        pairs = [[self._key(key), self.encode(item)] for key, item in items.items()]
        if all(type(key) is str and not key.startswith("$") for key, _ in pairs):
            return dict(pairs)
        return {"$dict": pairs}

    def _key(self, key: object) -> Any:
        encoded = self.encode(key)
        return repr(key) if isinstance(encoded, (list, dict)) else encoded

    def _check_room(self, count: int) -> None:
        if count > self._items_left:
            raise TooLarge

    def _opaque(self, description: str) -> dict[str, str]:
        if self._strict:
            raise ValueError(f"{description} is not plain data")
        return {"$opaque": description}
