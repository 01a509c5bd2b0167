"""Runs in the sandbox, as the step before a picture's own. The judge only reads its text."""

from collections.abc import Callable, Mapping, MappingView, Sequence
from typing import Any

import numpy as np


def _copied(value: Any) -> Any:
    if type(value) is list:
        return [item if type(item) is float else _copied(item) for item in value]
    if type(value) is dict:
        return {key: _copied(item) for key, item in value.items()}
    return value.copy() if isinstance(value, np.ndarray) else value


def _plain(value: Any) -> Any:
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, (Sequence, MappingView)) and not isinstance(value, (str, bytes)):
        sequence: Any = value
        return [item if type(item) is float else _plain(item) for item in sequence]
    return value


def _isolated(function: Callable[..., Any]) -> Callable[..., Any]:
    """Makes alike what the judge treats alike: any kind of sequence, and changed arguments."""
    if isinstance(function, type):
        return function
    return lambda *args, **named: _plain(function(*_copied(list(args)), **_copied(named)))
