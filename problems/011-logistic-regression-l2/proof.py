from typing import Any

import numpy as np
from numpy.typing import NDArray

from judge.verify.draw import Draw

STEP = 1e-30

SMALL_INPUTS = [
    [[[2]], [1], 0.5, 0, 0.1],
    [[[2]], [1], 0.5, 2, 0],
    [[[1]], [1], 0.5, 2, 4],
    [[[100]], [0], 1, 2, 0.1],
    [[[100]], [1], 1, 2, 0.1],
    [[[100], [50]], [1, 0], 1, 2, 0.1],
    [[[0, 2], [0, 1]], [1, 1], 0.5, 2, 0.1],
    [[[0.00001], [-0.00001]], [1, 0], 1, 3, 0.1],
    [[[1], [1], [1]], [1, 1, 0], 0.5, 150, 0.5],
    [[[4, 1000], [12, -1000]], [0, 0], 1.75, 60, 0],
    [[[3, 1000], [7, -1000]], [0, 0], 3.5, 30, 0],
]


def generate(draw: Draw) -> list[Any]:
    rows = draw.count(1, 8)
    X = draw.matrix(rows, draw.count(1, 4), limit=3)
    y = [draw.randint(0, 1) for _ in range(rows)]
    lr = draw.choice([0.1, 0.2, 0.5, 1])
    epochs = 0 if draw.chance(0.04) else draw.count(1, 8)
    lam = draw.choice([0, 0.1, 0.25, 0.5, 1, 1.5])
    if draw.chance(0.12):
        # Scores in the thousands. Longer runs on such features are chaotic.
        return [[[round(50 * x) for x in row] for row in X], y, lr, 2, lam]
    if draw.chance(0.25):
        X = [[round(x) for x in row] for row in X]
    return [X, y, lr, epochs, lam]


def softplus(z: NDArray[Any]) -> NDArray[Any]:
    """ln(1 + e^z) for complex z, without overflow."""
    shift = np.where(z.real > 0, z, 0)
    return np.asarray(shift + np.log(np.exp(-shift) + np.exp(z - shift)))


def oracle(X: list[list[float]], y: list[int], lr: float, epochs: int, lam: float) -> list[Any]:
    """Descend the penalised log loss by complex-step derivatives, with no gradient formula."""
    design = np.column_stack([X, np.ones(len(X))])
    parameters = np.zeros(design.shape[1])
    nudges = 1j * STEP * np.eye(len(parameters))
    for _ in range(epochs):
        nudged = parameters + nudges
        scores = nudged @ design.T
        losses = (softplus(scores) - scores * y).mean(axis=1)
        penalties = lam / 2 * (nudged[:, :-1] ** 2).sum(axis=1)
        parameters -= lr * (losses + penalties).imag / STEP
    return [parameters[:-1].tolist(), float(parameters[-1])]
