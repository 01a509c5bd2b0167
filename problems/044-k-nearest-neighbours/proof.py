from fractions import Fraction
from statistics import multimode
from typing import Any

import numpy as np

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[0], [1]], [10, 9], [[0]], 2],
    [[[0], [1]], ["ant", "Yak"], [[0]], 2],
    [[[0], [1], [1]], [0, 1, 1], [[0]], 3],
    [[[0], [1], [2], [3]], [0, 1, 2, 2], [[0]], 4],
    [[[3, 0], [2, 2]], [0, 1], [[0, 0]], 1],
    [[[3, 3], [4, 0]], [0, 1], [[0, 0]], 1],
    [[[0.0002], [0.0001]], [0, 1], [[0]], 1],
]


def generate(draw: Draw) -> list[Any]:
    n, width = draw.count(2, 10), draw.count(1, 3)
    X = draw.matrix(n, width, limit=3)
    y = draw.choices(draw.classes(draw.count(2, 4)), k=n)
    return [X, y, draw.matrix(draw.count(1, 3), width, limit=3), draw.randint(1, min(n, 5))]


def exact(rows: list[list[float]]) -> Any:
    return np.array([[Fraction(str(value)) for value in row] for row in rows])


def oracle(X: list[list[float]], y: list[Any], X_new: list[list[float]], k: int) -> list[Any]:
    """No sorting: a row votes when fewer than k rows beat it, in exact fractions."""
    rows, labels = exact(X), []
    for query in exact(X_new):
        # The query's own squared length is the same for every row, so it is left out.
        ranks = [(row @ row - 2 * row @ query, i) for i, row in enumerate(rows)]
        votes = [label for label, rank in zip(y, ranks) if sum(r < rank for r in ranks) < k]
        labels.append(min(multimode(votes)))
    return labels
