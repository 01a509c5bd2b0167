from fractions import Fraction
from typing import Any

import numpy as np

from judge.verify.draw import Draw

Matrix = list[list[float]]

SMALL_INPUTS = [
    [1, 1, [[1]], [1], [[-1]]],
    [1, 1, [[1]], [-1], [[-1]]],
    [0.5, 1, [[1]], [1], [[0]]],
    [1, 9, [[1], [2]], [1, -1], [[0]]],
]


def generate(draw: Draw) -> list[Any]:
    n, width = draw.count(2, 7), draw.count(1, 3)
    X = draw.matrix(n, width, limit=3)
    if draw.chance(0.3):
        X = [[round(x) for x in row] for row in X]
    rate = draw.choice([0.1, 0.25, 0.5, 0.5, 1, 2])
    X_new = draw.matrix(draw.count(1, 4), width, limit=3)
    return [rate, draw.randint(1, 5), X, draw.choices([-1, 1], k=n), X_new]


def exact(rows: Matrix) -> np.ndarray:
    """The rows as written, in fractions, each with a last feature of 1 for the bias."""
    return np.array([[Fraction(str(x)) for x in [*row, 1]] for row in rows])


def train(n_iterations: int, X: Matrix, y: list[int]) -> tuple[np.ndarray, bool]:
    """The dual form, which only counts each row's mistakes. Also says if a later score was 0."""
    signed = exact(X) * np.array(y, dtype=int)[:, None]
    counts, margins = np.zeros(len(y), dtype=int), np.zeros(len(y), dtype=object)
    tied = False
    for _, i in np.ndindex(n_iterations, len(y)):
        if margins[i] <= 0:
            tied |= margins[i] == 0 and bool(counts.any())
            counts[i] += 1
            margins += signed @ signed[i]
    return counts @ signed, tied


def oracle(rate: float, n_iterations: int, X: Matrix, y: list[int], X_new: Matrix) -> Any:
    direction, _ = train(n_iterations, X, y)
    *weights, bias = (rate * float(value) for value in direction)
    predictions = [-1 if score < 0 else 1 for score in exact(X_new) @ direction]
    return {"weights": weights, "bias": bias, "predictions": predictions}


def has_fragile_tie(rate: float, n_iterations: int, X: Matrix, y: list[int], X_new: Matrix) -> bool:
    """A score of 0 is safe only when floats hold every number exactly."""
    if not np.any(np.append(X + X_new, rate) % 0.125):
        return False
    direction, tied = train(n_iterations, X, y)
    return tied or 0 in exact(X_new) @ direction
