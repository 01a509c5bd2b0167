from decimal import Decimal
from math import prod
from typing import Any

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[1], [0]],
    [[1, 0], [1, 0.5]],
    [[0, 1], [0, 0.5]],
    [[1], [1e-18]],
    [[1], [2e-15]],
    [[1], [1e-10]],
    [[0], [0.99999999]],
]


def generate(draw: Draw) -> list[Any]:
    y_true = [draw.randint(0, 1) for _ in range(draw.count(1, 20))]
    return [y_true, [probability(draw, label) for label in y_true]]


def probability(draw: Draw, label: int) -> float:
    if draw.chance(0.2):
        # Never 1 for a label of 0: rounding decides that loss, so only waived cases hold it.
        return draw.choice([0, 0.0, 1e-20, 1e-15, 1e-12, 1e-6, label, float(label)])
    return draw.randint(1, 19) / 20


def oracle(y_true: list[int], probs: list[float]) -> float:
    """Minus the log of the labels' joint likelihood, per example, in 28-digit decimals."""
    clipped = [Decimal(sorted([1e-15, p, 1 - 1e-15])[1]) for p in probs]
    likelihood = prod((p if y else 1 - p for y, p in zip(y_true, clipped)), start=Decimal(1))
    return float(-likelihood.ln() / len(y_true))
