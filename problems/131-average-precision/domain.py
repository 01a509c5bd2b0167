from typing import Any


def adjust(sampler: Any, y: list[list[int]], scores: Any) -> list[Any]:
    if objection(y, scores):
        sampler.choice(y)[-1] = 1
    return [y, scores]


def objection(y: list[list[int]], scores: Any) -> str | None:
    return None if any(map(any, y)) else "y must hold at least one 1."
