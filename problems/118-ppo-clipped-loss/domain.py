import math
from typing import Any

Rows = list[list[float]]


def is_at_corner(new: float, old: float, clip: float) -> bool:
    return abs(abs(math.exp(new - old) - 1) - clip) < 0.001


def adjust(
    sampler: object, logps: Rows, old_logps: Rows, advantages: Rows, mask: Any, clip: float
) -> list[Any]:
    old_logps = [
        [new if is_at_corner(new, old, clip) else old for new, old in zip(*rows)]
        for rows in zip(logps, old_logps)
    ]
    if not any(map(any, mask)):
        mask = [[True, *row[1:]] for row in mask]
    return [logps, old_logps, advantages, mask, clip]


def objection(logps: Rows, old_logps: Rows, advantages: Rows, mask: Any, clip: float) -> str | None:
    if not any(map(any, mask)):
        return "At least one token must be real."
    if any(is_at_corner(*pair, clip) for rows in zip(logps, old_logps) for pair in zip(*rows)):
        return "A ratio is within 0.001 of 1 - clip or 1 + clip, where the gradient can jump."
    return None
