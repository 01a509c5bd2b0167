from typing import Any

import numpy as np
from scipy.spatial.distance import cdist
from scipy.special import log_softmax

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[0], [100], [40]], [0, 1, -1], [[45]], 0.9, 1],
    [[[0], [200], [130]], [0, 1, -1], [[90]], 0.6, 1],
    [[[0], [2], [1]], [0, 1, -1], [[1]], 0.4, 1],
    [[[0], [4], [1], [2]], [0, 1, -1, -1], [[2]], 0.9, 1],
    [[[0], [4], [1], [2]], [0, 1, -1, -1], [[2]], 0.9, 2],
    [[[0], [4], [1], [9]], [0, 1, -1, -1], [[3]], 0.9, 2],
    [[[0], [4], [3], [12]], [0, 1, -1, -1], [[3]], 0.9, 2],
    [[[0], [4], [3], [20]], [0, 1, -1, -1], [[3]], 0.6, 3],
]


def generate(draw: Draw) -> list[Any]:
    width, n_classes = draw.count(1, 3), draw.count(2, 4)
    y = [*range(n_classes), *[-1] * draw.count(1, 6)]
    y += draw.choices(range(n_classes), k=draw.count(0, 2))
    draw.shuffle(y)
    limit = draw.choice([2, 3, 3, 4, 4, 60])
    X, X_new = draw.matrix(len(y), width, limit), draw.matrix(draw.count(1, 3), width, limit)
    return [X, y, X_new, draw.choice([0.3, 0.6, 0.8, 0.9, 0.99]), draw.choice([0, 1, 1, 2, 2, 4])]


def oracle(
    X: list[list[float]], y: list[int], X_new: list[list[float]], threshold: float, max_rounds: int
) -> list[Any]:
    """Centroids as the least-squares fit to class indicators, and confidence in log space."""
    rows, labels = np.array(X, dtype=float), np.array(y)

    def fit() -> Any:
        indicators = np.equal.outer(labels, np.arange(max(y) + 1)).astype(float)
        return np.linalg.solve(indicators.T @ indicators, indicators.T @ rows)

    for _ in range(max_rounds):
        log_p = log_softmax(-cdist(rows, fit(), "sqeuclidean"), axis=1)
        promoted = (labels < 0) & (log_p.max(axis=1) > np.log(threshold))
        labels[promoted] = log_p.argmax(axis=1)[promoted]
    return [labels.tolist(), fit().tolist(), cdist(X_new, fit()).argmin(axis=1).tolist()]
