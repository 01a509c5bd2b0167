from typing import Any

import numpy as np
from scipy.special import softmax
from scipy.stats import norm

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[0]], [3], [[100]], 1],
    [[[0], [1]], [2, 4], [[50]], 1],
    [[[0], [1]], [2, 4], [[8]], 1],
    [[[0], [2]], [2, 4], [[1]], 0.01],
    [[[0, 1], [0, -1]], [2, 4], [[50, 0.5]], 1],
    [[[0], [0], [1]], [1, 1, 4], [[0]], 1],
    [[[0], [1]], [2, 4], [[0], [100]], 2],
    [[[0]] + [[10]] * 14, [0] + [1000] * 14, [[0]], 1],
]


def generate(draw: Draw) -> list[Any]:
    n, width = draw.count(2, 7), draw.count(1, 3)
    X = draw.matrix(n, width, limit=3)
    X_new = [
        list(draw.choice(X)) if draw.chance(0.2) else draw.vector(width, draw.choice([3, 3, 3, 60]))
        for _ in range(draw.count(1, 3))
    ]
    y = [draw.randint(-5, 9) for _ in X] if draw.chance(0.4) else draw.vector(n)
    return [X, y, X_new, draw.choice([0.5, 1, 1.5, 2, 3])]


def oracle(
    X: list[list[float]], y: list[float], X_new: list[list[float]], bandwidth: float
) -> list[float]:
    """The expected target under a mixture with one normal distribution on each training row."""
    log_likelihoods = norm.logpdf(np.array(X_new)[:, None], loc=X, scale=bandwidth).sum(axis=2)
    return list(softmax(log_likelihoods, axis=1) @ y)
