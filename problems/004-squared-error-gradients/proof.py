from fractions import Fraction
from typing import Any

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[1], [2]], [2, 4], [2], 0],
    [[[0], [0]], [1, 2], [3], 0],
    [[[1], [2], [4]], [1, 0, 2], [1], 1],
    [[[1], [1], [2]], [3, 3, 0], [0], 0],
    [[[1, 2], [3, 4]], [1, 0], [0, 0], 0],
    [[[1, 2, 3]], [1], [1, -1, 2], 1],
    [[[0.01]], [0.0003], [0.001], 0],
    [[[500]], [-500], [20], 0],
]


def generate(draw: Draw) -> list[Any]:
    rows, width = draw.count(1, 10), draw.count(1, 5)
    X, y, w = draw.matrix(rows, width), draw.vector(rows), draw.vector(width)
    if draw.chance(0.3):
        X, w = [[round(x) for x in row] for row in X], [round(weight) for weight in w]
    return [X, y, w, draw.number()]


def oracle(X: list[list[float]], y: list[float], w: list[float], b: float) -> list[Any]:
    """Central differences of the loss, which are exact for a quadratic in exact fractions."""
    rows = [[*map(Fraction, row), Fraction(1)] for row in X]
    parameters = [*map(Fraction, w), Fraction(b)]

    def loss(moved: int, step: int) -> Fraction:
        point = [p + step * (j == moved) for j, p in enumerate(parameters)]
        predictions = [sum(p * x for p, x in zip(point, row)) for row in rows]
        return Fraction(sum((p - Fraction(t)) ** 2 for p, t in zip(predictions, y)), len(y))

    *dw, db = [float((loss(j, 1) - loss(j, -1)) / 2) for j in range(len(parameters))]
    return [dw, db]
