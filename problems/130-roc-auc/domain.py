from typing import Any


def adjust(sampler: Any, y: list[int], scores: list[float]) -> list[Any]:
    return [sampler.shuffled([0, 1, *y[2:]]), scores]


def objection(y: list[int], scores: list[float]) -> str | None:
    return None if len(set(y)) == 2 else "y must hold both a positive and a negative."
