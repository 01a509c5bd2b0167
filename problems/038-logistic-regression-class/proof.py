from typing import Any

import numpy as np
from scipy.special import expit

from judge.verify.draw import Draw

Matrix = list[list[float]]

STEP = 1e-30
SMALL_INPUTS = [
    [1, 1, [[1]], [1], [[-1]]],
    [1, 1, [[1], [-1]], [1, 0], [[0]]],
    [1, 1, [[1]], [1], [[5000], [-5000]]],
    [1, 2, [[4], [1]], [1, 0], [[1]]],
    [1, 2, [[4], [4], [4]], [1, 1, 0], [[1]]],
    [0.001, 3, [[0.1], [0.2]], [1, 0], [[1]]],
    [5, 2, [[3], [4]], [1, 0], [[1]]],
]


def generate(draw: Draw) -> list[Any]:
    n, width = draw.count(2, 7), draw.count(1, 3)
    X = draw.matrix(n, width, limit=2)
    if draw.chance(0.3):
        X = [[round(x) for x in row] for row in X]
    X_new = draw.matrix(draw.count(1, 4), width)
    return [draw.choice([0.1, 0.5, 1]), draw.count(1, 5), X, draw.choices([0, 1], k=n), X_new]


def oracle(rate: float, n_iterations: int, X: Matrix, y: list[int], X_new: Matrix) -> Any:
    """Knows only the loss, and takes its derivatives by complex steps."""
    rows = np.column_stack([X, np.ones(len(X))])
    signs = 2 * np.array(y) - 1
    theta, losses = np.zeros(rows.shape[1]), []
    for _ in range(n_iterations):
        assert np.abs(rows @ theta).max() <= 15, "The statement promises moderate scores."
        nudged = theta + 1j * STEP * np.eye(len(theta))
        loss = np.log(1 + np.exp(-signs * (nudged @ rows.T))).mean(axis=1)
        losses.append(float(loss[0].real))
        theta = theta - rate * loss.imag / STEP
    scores = np.dot(X_new, theta[:-1]) + theta[-1]
    return {
        "weights": theta[:-1].tolist(),
        "bias": float(theta[-1]),
        "losses": losses,
        "probabilities": expit(scores).tolist(),
        "predictions": [int(score > -1e-12) for score in scores],
    }


def has_fragile_tie(rate: float, n_iterations: int, X: Matrix, y: list[int], X_new: Matrix) -> bool:
    """A probability of 0.5 is safe only after one step in which nothing is rounded."""
    if n_iterations == 1 and len(X) in (1, 2, 4) and not np.any(np.append(X + X_new, rate) % 0.25):
        return False
    probabilities = oracle(rate, n_iterations, X, y, X_new)["probabilities"]
    return any(abs(p - 0.5) < 1e-9 for p in probabilities)
