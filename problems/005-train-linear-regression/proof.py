from typing import Any

import numpy as np

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[1, 2]], [3], 0.1, 0],
    [[[1]], [0], 0.1, 2],
    [[[0], [0]], [1, 2], 0.25, 2],
    [[[-1], [1]], [-1, 1], 0.25, 3],
    [[[1], [1], [2]], [3, 3, 0], 0.1, 2],
    [[[1, 2], [3, 4]], [1, 0], 0.01, 2],
    [[[1, 2, 3]], [2], 0.01, 3],
    [[[2]], [1], 1, 4],
    [[[500]], [1000], 0.000001, 2],
    [[[1]], [0.0001], 0.01, 5],
    [[[1]], [1], 0.0001, 1200],
]


def generate(draw: Draw) -> list[Any]:
    rows = draw.count(1, 8)
    X, y = draw.matrix(rows, draw.count(1, 4), limit=3), draw.vector(rows)
    if draw.chance(0.3):
        X, y = [[round(x) for x in row] for row in X], [round(target) for target in y]
    epochs = 0 if draw.chance(0.05) else draw.count(1, 12)
    return [X, y, draw.choice([0.01, 0.02, 0.05, 0.1]), epochs]


def oracle(X: list[list[float]], y: list[float], lr: float, epochs: int) -> list[Any]:
    """An epoch is an affine map of (w, b), so all of training is one matrix power."""
    design = np.column_stack([X, np.ones(len(X))])
    rate = 2 * lr / len(X)
    epoch = np.eye(design.shape[1] + 1)
    epoch[:-1, :-1] -= rate * design.T @ design
    epoch[:-1, -1] = rate * design.T @ np.array(y)
    *w, b = np.linalg.matrix_power(epoch, epochs)[:-1, -1].tolist()
    return [w, b]
