from typing import Any

import numpy as np
from scipy.optimize import nnls

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[1], [1]], [1, -1]],
    [[[0], [1]], [-1, 1]],
    [[[0], [1]], [1, -1]],
    [[[1], [2], [3]], [1, -1, 1]],
    [[[0.0], [0.001]], [-1, 1]],
]


def generate(draw: Draw) -> list[Any]:
    width = draw.count(1, 3)
    X = [[round(2 * x) / 2 for x in row] for row in draw.matrix(draw.count(2, 10), width)]
    if draw.chance(0.4):
        return [X, draw.choices([-1, 1], k=len(X))]
    scores = np.dot(X, draw.vector(width)) + draw.number()
    return [X, np.where(scores > 0, 1, -1).tolist()]


def oracle(X_train: list[list[float]], y_train: list[int]) -> Any:
    """The shortest separator, from the dual problem solved by non-negative least squares."""
    signed = np.array([[label * x for x in [*row, 1]] for row, label in zip(X_train, y_train)])
    system = np.vstack([signed.T, np.ones(len(signed))])
    mix, residual = nnls(system, np.eye(len(system))[-1])
    if residual < 1e-9:
        return None  # A mix of the signed rows is 0, so their margins can't all be positive.
    direction = np.linalg.lstsq(signed[mix > 0], np.ones(np.count_nonzero(mix)))[0]
    *weights, bias = (2 * direction).tolist()
    return [weights, bias]
