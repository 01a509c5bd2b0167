"""The source of random inputs that a problem's `generate` receives."""

import random
from typing import Any

LARGEST_SIZE = 6

_WORDS = ["ant", "bee", "cat", "dog", "elk", "fox", "Yak", "10", "9"]
_INTEGERS = [-2, -1, 0, 1, 2, 3, 9, 10]


class Draw(random.Random):
    """A seeded `random.Random` that also makes the usual parts of an input.

    `size` runs from 1, for inputs that a learner can work by hand, to `LARGEST_SIZE`.
    """

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.size = 1 + seed % LARGEST_SIZE
        # One grid for a whole input: the coarse ones make exact ties common.
        self._steps_per_unit = self.choice([1, 1, 2] if self.size <= 2 else [1, 2, 4, 10, 100])

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def count(self, low: int, high: int) -> int:
        """An integer from `low` to `high`, which stays near `low` at small sizes."""
        reach = max(1, round((high - low) * self.size / LARGEST_SIZE))
        return self.randint(low, min(high, low + reach))

    def number(self, limit: int = 4) -> float:
        """A short decimal from `-limit` to `limit`."""
        steps = limit * self._steps_per_unit
        return self.randint(-steps, steps) / self._steps_per_unit

    def vector(self, length: int, limit: int = 4) -> list[float]:
        return [self.number(limit) for _ in range(length)]

    def matrix(self, rows: int, columns: int, limit: int = 4) -> list[list[float]]:
        return [self.vector(columns, limit) for _ in range(rows)]

    def classes(self, count: int) -> list[Any]:
        """Up to 8 distinct labels in no order: all integers or all strings."""
        return self.sample(_WORDS, count) if self.chance(0.4) else self.sample(_INTEGERS, count)
