from fractions import Fraction
from itertools import combinations
from typing import Any

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[2**30 - 1], [2**30 + 1]]],
    [[[2**29 - 1], [2**29 + 1]]],
    [[[0], [1]]],
    [[[0.001], [0.002]]],
    [[[1, 5], [2, 5]]],
]


def generate(draw: Draw) -> list[Any]:
    X = draw.matrix(draw.count(2, 7), draw.count(1, 4))
    if draw.chance(0.3):
        X = [[round(x) for x in row] for row in X]
    if draw.chance(0.1):
        X = [[X[0][0], *row[1:]] for row in X]
    return [X]


def oracle(X: list[list[float]]) -> list[list[float]]:
    """Exact, and without means: covariance is half the mean product of gaps between two rows."""
    columns = [[Fraction(x) for x in column] for column in zip(*X)]
    gaps = [[a - b for a, b in combinations(column, 2)] for column in columns]
    return [[float(sum(p * q for p, q in zip(u, v)) / (2 * len(u))) for v in gaps] for u in gaps]
