"""Finds what a solution keeps from one call to the next."""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from types import FunctionType, ModuleType
from typing import Any

from judge.sandbox.inside.failures import FILENAME

Place = tuple[str, str, str]
"""A kind of place, a name, and the function or class that has it."""


def snapshot(namespace: dict[str, Any]) -> dict[Place, str]:
    found = {}
    with suppress(Exception):  # The learner wrote these objects' __repr__.
        for place, value in _places(namespace):
            found[place] = repr(getattr(value, "__dict__", value))
    return found


def changed_since(before: dict[Place, str], namespace: dict[str, Any]) -> list[Place]:
    return [place for place, text in snapshot(namespace).items() if before.get(place) != text]


def _places(namespace: dict[str, Any]) -> Iterator[tuple[Place, Any]]:
    for name, value in list(namespace.items()):
        if isinstance(value, FunctionType):
            yield from _defaults(value)
            yield from ((("attribute", key, name), each) for key, each in vars(value).items())
        elif isinstance(value, type) and value.__module__ == namespace["__name__"]:
            for key, member in vars(value).items():
                if isinstance(member, FunctionType):
                    yield from _defaults(member)
                elif not key.startswith("__"):
                    yield ("class", key, name), member
        elif not name.startswith("__") and not isinstance(value, (ModuleType, type)):
            yield ("global", name, ""), value


def _defaults(function: FunctionType) -> Iterator[tuple[Place, Any]]:
    if function.__code__.co_filename == FILENAME:
        for name, parameter in inspect.signature(function).parameters.items():
            if parameter.default is not parameter.empty:
                yield ("default", name, function.__qualname__), parameter.default
