"""Calls a lab's `data.py` in its child, which gets this file as source."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


class Chance:
    """Built on `random()` alone, the one stream that Python promises never to change."""

    def __init__(self, seed: int) -> None:
        self._next = Random(seed).random

    def uniform(self, low: float = 0, high: float = 1) -> float:
        return low + (high - low) * self._next()

    def normal(self, mean: float = 0, deviation: float = 1) -> float:
        radius = math.sqrt(-2 * math.log(1 - self._next()))
        return mean + deviation * radius * math.cos(math.tau * self._next())

    def happens(self, probability: float) -> bool:
        return self._next() < probability

    def integer(self, low: int, high: int) -> int:
        """Both ends can be drawn."""
        return low + int((high - low + 1) * self._next())

    def choice(self, items: Sequence[T]) -> T:
        return items[self.integer(0, len(items) - 1)]


def draw_rows(row: Callable[[Chance], Any], start: int, stop: int) -> list[Any]:
    return [_rounded(row(Chance(seed))) for seed in range(start, stop)]


def _rounded(value: Any) -> Any:
    """Machines differ in the last digits of a sine or a logarithm."""
    if isinstance(value, list | tuple):
        return [_rounded(item) for item in value]
    if isinstance(value, float):
        return float(f"{value:.6g}")
    return int(value) if isinstance(value, bool) else value
