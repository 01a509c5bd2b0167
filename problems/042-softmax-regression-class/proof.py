from typing import Any

import numpy as np
from scipy.special import softmax

from judge.verify.draw import Draw

Matrix = list[list[float]]

STEP = 1e-30
SMALL_INPUTS = [
    [1, 1, 0, [[1], [-1]], [1, 0], [[0]]],
    [1, 1, 0, [[1], [-1]], [0, 1], [[5000]]],
    [1, 1, 0, [[1], [-1]], [0, 1], [[5000], [1]]],
    [0.001, 3, 0, [[0.1], [0.2]], [1, 0], [[1]]],
]


def generate(draw: Draw) -> list[Any]:
    k, width = draw.count(2, 4), draw.count(1, 3)
    y = [*range(k), *draw.choices(range(k), k=draw.count(0, 3))]
    draw.shuffle(y)
    X = draw.matrix(len(y), width, limit=2)
    if draw.chance(0.3):
        X = [[round(x) for x in row] for row in X]
    settings = [draw.choice([0.1, 0.5, 1]), draw.randint(1, 3), draw.choice([0, 0.1, 0.5, 1])]
    return [*settings, X, y, draw.matrix(draw.count(1, 3), width)]


def oracle(
    rate: float, n_iterations: int, reg_lambda: float, X: Matrix, y: list[int], X_new: Matrix
) -> dict[str, Any]:
    """Knows only the loss, and takes its derivatives by complex steps."""
    rows = np.column_stack([X, np.ones(len(X))])
    theta, losses = np.zeros((rows.shape[1], max(y) + 1)), []
    for _ in range(n_iterations):
        nudged = theta + 1j * STEP * np.eye(theta.size).reshape(-1, *theta.shape)
        z = rows @ nudged
        z -= z.real.max(axis=2, keepdims=True)
        surprise = np.log(np.exp(z).sum(axis=2)) - z[:, range(len(y)), y]
        assert surprise.real.max() < -np.log(1e-5), "The statement promises no tiny probability."
        loss = surprise.mean(axis=1) + reg_lambda / 2 * (nudged[:, :-1] ** 2).sum(axis=(1, 2))
        losses.append(float(loss[0].real))
        theta = theta - rate * loss.imag.reshape(theta.shape) / STEP
    probabilities = softmax(np.dot(X_new, theta[:-1]) + theta[-1], axis=1)
    return {
        "weights": theta[:-1].tolist(),
        "bias": theta[-1].tolist(),
        "losses": losses,
        "probabilities": probabilities.tolist(),
        "predictions": probabilities.round(12).argmax(axis=1).tolist(),
    }


def has_fragile_tie(
    rate: float, n_iterations: int, reg_lambda: float, X: Matrix, y: list[int], X_new: Matrix
) -> bool:
    """A tie is safe only after one step in which nothing is rounded."""
    is_exact = {len(y), len(set(y))} <= {2, 4} and not np.any(np.append(X + X_new, rate) % 0.25)
    if n_iterations == 1 and is_exact:
        return False
    ranked = np.sort(oracle(rate, n_iterations, reg_lambda, X, y, X_new)["probabilities"])
    return bool(np.any(ranked[:, -1] - ranked[:, -2] < 1e-9))
