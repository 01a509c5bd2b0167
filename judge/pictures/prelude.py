"""Runs in the sandbox, as the step before a picture's own. The judge only reads its text."""

from collections.abc import Callable, Mapping, MappingView, Sequence
from typing import Any

import numpy as np

_script: Any = globals()["_script"]
_precision, _takes_arrays = "float64", False  # The next step sets the problem's own.


class NoAnswer(Exception):
    """Said at once, before a step trips over the None with an error that tells a learner less."""


def _copied(value: Any) -> Any:
    if type(value) is list:
        return [item if type(item) is float else _copied(item) for item in value]
    if type(value) is tuple:
        return tuple(map(_copied, value))
    if type(value) is dict:
        return {key: _copied(item) for key, item in value.items()}
    if not isinstance(value, np.ndarray):
        return value
    return _script.to_argument(np.array(value, _precision if value.dtype == float else None))


def _in_numpy(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(_in_numpy, value))
    return _script.runtime.to_plain(value)


def _plain(value: Any) -> Any:
    value = _script.runtime.to_plain(value)
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, (Sequence, MappingView)) and not isinstance(value, (str, bytes)):
        sequence: Any = value
        return [item if type(item) is float else _plain(item) for item in sequence]
    return value


class _InNumPy:
    """One of the solution's objects, for steps that use NumPy whatever its own library is."""

    def __init__(self, inner: object) -> None:
        vars(self)["_inner"] = inner

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._inner, name)
        return _InNumPy(value) if callable(value) and name != "__func__" else _in_numpy(value)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self._inner, name, _copied(value))

    def __call__(self, *args: Any, **named: Any) -> Any:
        value = self._inner(*_copied(list(args)), **_copied(named))
        return _InNumPy(value) if isinstance(self._inner, type) else _in_numpy(value)


def _isolated(function: Callable[..., Any]) -> Callable[..., Any]:
    """Makes alike what the judge treats alike: any kind of sequence, and changed arguments."""
    if isinstance(function, type):
        return _InNumPy(function) if _takes_arrays else function

    def call(*args: Any, **named: Any) -> Any:
        if (answer := function(*_copied(list(args)), **_copied(named))) is None:
            raise NoAnswer
        return _plain(answer)

    return call
