from typing import Any

import numpy as np

from judge.verify.draw import Draw

COMPLEX_STEP = 1e-30

SMALL_INPUTS = [
    [[[2]], [1], 2, 1, 0],
    [[[40]], [1], 2, 1, 2],
    [[[60], [1]], [0, 1], 2, 1, 2],
    [[[90], [80]], [1, 2], 6, 0.3, 2],
]


def generate(draw: Draw) -> list[Any]:
    rows, features, classes = draw.count(1, 6), draw.count(1, 3), draw.count(2, 5)
    X = draw.matrix(rows, features, limit=3)
    y = draw.choices(range(classes), k=rows)
    epochs = 0 if draw.chance(0.03) else draw.randint(1, 4)
    return [X, y, classes, draw.choice([0.1, 0.25, 0.5, 1]), epochs]


def oracle(X: list[list[float]], y: list[int], num_classes: int, lr: float, epochs: int) -> Any:
    """Descend the mean cross-entropy, taking its derivatives by the complex step."""
    inputs = np.column_stack([X, np.ones(len(X))])
    theta = np.zeros((num_classes, inputs.shape[1]))
    nudges = 1j * COMPLEX_STEP * np.eye(theta.size).reshape(-1, *theta.shape)
    for _ in range(epochs):
        scores = (theta + nudges) @ inputs.T
        scores -= scores.real.max(axis=1, keepdims=True)
        losses = np.log(np.exp(scores).sum(axis=1)) - scores[:, y, np.arange(len(y))]
        theta -= lr * losses.mean(axis=1).imag.reshape(theta.shape) / COMPLEX_STEP
    return [theta[:, :-1].tolist(), theta[:, -1].tolist()]
