"""Reads a running function's variables, without running any of the learner's code."""

import marshal
from collections import deque
from collections.abc import Callable, Iterable, Iterator, MappingView
from fractions import Fraction
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

from judge.sandbox.inside import limits

_NOT_DATA = (FunctionType, BuiltinFunctionType, MethodType, ModuleType, type, np.ufunc)
_DEEPEST = 8
_LONGEST_STRING = 40
# Once the trace has had its share of entries, a value still gets this many.
_FEWEST_ENTRIES = 8

Entry = float | str | None
Read = tuple[str, list[Entry]]
"""A value's text, and its numbers and strings in order."""


def variables_of(frame: FrameType) -> Iterator[tuple[str, Any]]:
    """The locals and the globals in use. An object of the learner's stands as its attributes."""
    used = {
        name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals
    }
    for name, value in {**used, **frame.f_locals}.items():
        if _is_learners_object(value):
            for key, each in _attributes(value).items():
                # A PyTorch module inherits a dozen private places for hooks.
                is_unused = key.startswith("_") and isinstance(each, (dict, set)) and not each
                if not (is_unused or isinstance(each, _NOT_DATA)):
                    yield f"{name}.{key}", each
        elif not isinstance(value, _NOT_DATA):
            yield name, value


class Reader:
    def __init__(self, to_plain: Callable[[Any], Any]) -> None:
        self._convert = to_plain
        self._entries_left = limits.TRACED_ENTRIES
        self._room = 0
        self._is_whole = True

    def fingerprint(self, value: Any) -> object:
        """Differs once the value has changed."""
        try:
            return marshal.dumps(value, 2)  # Later versions depend on reference counts.
        except ValueError:
            self._room = limits.ENTRIES_A_VALUE
            return repr(self._read(value, 0))

    def describe(self, value: Any) -> dict[str, Any]:
        value = self._to_plain(value)
        self._room = min(limits.ENTRIES_A_VALUE, max(self._entries_left, _FEWEST_ENTRIES))
        self._is_whole = True
        text, entries = self._read(value, 0)
        self._entries_left -= len(entries)
        if len(text) > limits.VALUE_CHARACTERS:
            text = f"{text[: limits.VALUE_CHARACTERS - 2].rpartition(' ')[0]} …"
        is_array = isinstance(value, np.ndarray)
        return {
            "text": text,
            "shape": self._shape(value, 0) if is_array or isinstance(value, list) else None,
            "dtype": value.dtype.name if is_array else None,
            "entries": entries if self._is_whole else None,
        }

    def _to_plain(self, value: Any) -> Any:
        try:
            return self._convert(value)
        except (RuntimeError, TypeError):  # Inside `vmap`, a tensor has no values to read.
            return value

    def _read(self, value: Any, depth: int) -> Read:
        if type(value) is not float:
            value = self._to_plain(value)
            if isinstance(value, (np.ndarray, np.generic)):
                array = np.asarray(value)
                is_small = array.size <= limits.ENTRIES_A_VALUE
                value = array.tolist() if is_small else list(array[: limits.ENTRIES_A_VALUE + 1])
        match value:
            case float():
                text = f"{value:.6g}"
                return text + ".0" * text.lstrip("-").isdigit(), [float(value)]
            case int() | Fraction() if -1e30 < value < 1e30:
                return f"{value if isinstance(value, int) else float(value)}", [float(value)]
            case str():
                start = value[:_LONGEST_STRING]
                return repr(start) + "…" * (start != value), [start]
            case None:
                return "None", [None]
            case range():
                return repr(value), self._join(value, depth)[1]
            case _ if _is_learners_object(value):
                return self._object(value, depth)
            case dict():
                parts = self._parts(dict.values(value), depth)
                keys = [self._read(key, depth + 1)[0] for key, _ in zip(value, parts, strict=False)]
                texts = (f"{key}: {text}" for key, (text, _) in zip(keys, parts, strict=True))
                by_key = sorted(zip(keys, parts, strict=True), key=lambda pair: pair[0])
                return f"{{{', '.join(texts)}}}", [e for _, part in by_key for e in part[1]]
            case set() | frozenset():
                text, entries = self._join(value, depth)
                entries.sort(key=lambda entry: (type(entry).__name__, entry))
                return f"{{{text}}}" if value else "set()", entries
            case tuple():
                text, entries = self._join(value, depth)
                return f"({text}{',' * (len(value) == 1)})", entries
            case list() | deque() | MappingView():
                text, entries = self._join(value, depth)  # type: ignore[arg-type]
                return f"[{text}]", entries
        return f"<{type(value).__name__}>", []

    def _object(self, value: Any, depth: int) -> Read:
        """Its single values only, since objects tend to lead to all the others."""
        texts = (
            f"{name}={self._read(each, depth)[0] if np.isscalar(each) else '…'}"
            for name, each in _attributes(value).items()
        )
        return f"{type(value).__name__}({', '.join(texts)})", []

    def _join(self, items: Iterable[Any], depth: int) -> Read:
        parts = self._parts(items, depth)
        return ", ".join([text for text, _ in parts]), [e for _, each in parts for e in each]

    def _parts(self, items: Iterable[Any], depth: int) -> list[Read]:
        parts: list[Read] = []
        for item in items:
            if self._room <= 0 or depth == _DEEPEST:
                self._is_whole = False
                return [*parts, ("…", [])]
            self._room -= 1
            parts.append(self._read(item, depth + 1))
        return parts

    def _shape(self, value: Any, depth: int) -> tuple[int, ...] | None:
        """As NumPy would give it, or None if the value is ragged or holds more than numbers."""
        if np.isscalar(value):
            return ()
        if isinstance(value := self._to_plain(value), np.ndarray):
            return tuple(value.shape)
        if type(value) not in (list, tuple) or depth == _DEEPEST:
            return None
        # Of a long list, both ends must do.
        sample = value if len(value) <= 16 else [*value[:2], value[-1]]
        inner = self._shape(sample[0], depth + 1) if sample else ()
        if inner is None or any(self._shape(item, depth + 1) != inner for item in sample[1:]):
            return None
        return (len(value), *inner)


def _is_learners_object(value: Any) -> bool:
    return type(value).__module__ == "solution" and not isinstance(value, (tuple, type))


def _attributes(value: Any) -> dict[str, Any]:
    match object.__getstate__(value):
        case (dict(attributes), dict(slots)):
            return attributes | slots
        case (None, dict(attributes)):
            return attributes
        case dict(attributes):
            return attributes
    return {}
