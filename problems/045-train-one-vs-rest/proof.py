from typing import Any

import numpy as np

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[100], [-50]], [0, 1], 1, 2],
    [[[1], [2]], [10, 9], 1, 1],
    [[[1], [2]], ["ant", "Yak"], 1, 1],
    [[[1]], [0], 1, 0],
]
STEP = 1e-30


def generate(draw: Draw) -> list[Any]:
    n = draw.count(2, 6)
    y = draw.choices(draw.classes(draw.choice([2, 3, 3])), k=n)
    X = draw.matrix(n, draw.count(1, 3), limit=3)
    return [X, y, draw.choice([0.1, 0.5, 1]), draw.choice([0, 1, 1, 2, 2, 2, 3, 3])]


def oracle(X: list[list[float]], y: list[Any], lr: float, epochs: int) -> list[Any]:
    """Descend each class's mean log loss, with its gradient found by a complex step."""
    rows = np.column_stack([X, np.ones(len(X))])
    nudges = 1j * STEP * np.eye(rows.shape[1])
    classes, models = np.unique(y).tolist(), []
    for label in classes:
        signs = np.where(np.array(y) == label, 1, -1)
        theta = np.zeros(rows.shape[1])
        for _ in range(epochs):
            margins = (theta + nudges) @ rows.T * signs
            shift = np.maximum(0, -margins.real)
            losses = shift + np.log(np.exp(-shift) + np.exp(-margins - shift))
            theta = theta - lr * losses.mean(axis=1).imag / STEP
        models.append([theta[:-1].tolist(), theta[-1]])
    return [classes, models]
