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


def nearly_tied(rows: Any, centroids: Any) -> bool:
    """Distances that differ this little can round to the same probability."""
    distances = np.sort(cdist(rows, centroids, "sqeuclidean"))
    return any(0 < gap < 1e-13 for gap in distances[:, 1] - distances[:, 0])


def train(
    X: list[list[float]], y: list[int], X_new: list[list[float]], threshold: float, max_rounds: int
) -> tuple[list[Any], bool]:
    """Centroids as the least-squares fit to class indicators, and confidence in log space.

    Also says if a confidence ever equalled the threshold, or was too close to another's to tell.
    """
    rows, labels, tied = np.array(X, dtype=float), np.array(y), False

    def fit() -> Any:
        indicators = np.equal.outer(labels, np.arange(max(y) + 1)).astype(float)
        return np.linalg.solve(indicators.T @ indicators, indicators.T @ rows)

    for _ in range(max_rounds):
        log_p = log_softmax(-cdist(rows, fit(), "sqeuclidean"), axis=1)
        lead = log_p.max(axis=1) - np.log(threshold)
        tied |= any(abs(lead[labels < 0]) < 1e-12) or nearly_tied(rows[labels < 0], fit())
        promoted = (labels < 0) & (lead > 0)
        labels[promoted] = log_p.argmax(axis=1)[promoted]
    tied |= nearly_tied(X_new, fit())
    return [labels.tolist(), fit().tolist(), cdist(X_new, fit()).argmin(axis=1).tolist()], tied


def oracle(*args: Any) -> list[Any]:
    return train(*args)[0]


def has_fragile_tie(*args: Any) -> bool:
    return train(*args)[1]
