from fractions import Fraction
from typing import Any

import numpy as np

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[3]], [-1], 0],
    [[[1], [-0.9999999999]], [1, 1], 1],
    [[[0.5], [-2.25]], [1, 1], 2],
]


def generate(draw: Draw) -> list[Any]:
    rows, features = draw.count(1, 10), draw.count(1, 4)
    X = draw.matrix(rows, features, limit=3)
    if draw.chance(0.5):
        cut = draw.number(limit=2)
        y = [1 if x[0] > cut else -1 for x in X]
    else:
        y = draw.choices([-1, 1], k=rows)
    return [X, y, 0 if draw.chance(0.04) else draw.count(1, 12)]


def oracle(X: list[list[float]], y: list[int], epochs: int) -> list[Any]:
    """The dual perceptron in exact fractions: it trains a count for each row, not weights."""
    signed = np.array([[label * Fraction(str(v)) for v in [*x, 1]] for x, label in zip(X, y)])
    gram = signed @ signed.T
    margins = np.zeros(len(X), dtype=object)
    counts = np.zeros(len(X), dtype=object)
    for row in list(range(len(X))) * epochs:
        if margins[row] <= 0:
            counts[row] += 1
            margins += gram[row]
    *w, b = map(float, counts @ signed)
    return [w, b, sum(counts)]
