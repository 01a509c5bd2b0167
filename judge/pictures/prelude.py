"""Runs in the sandbox, as the step before a picture's own. The judge only reads its text."""

from collections.abc import Callable, Mapping, MappingView, Sequence
from typing import Any

import numpy as np


class NoAnswer(Exception):
    """Said at once, before a step trips over the None with an error that tells a learner less."""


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

    def call(*args: Any, **named: Any) -> Any:
        if (answer := function(*_copied(list(args)), **_copied(named))) is None:
            raise NoAnswer
        return _plain(answer)

    return call
