from typing import Any

import numpy as np
from sklearn.decomposition import PCA

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[0, 0], [3, 4]], 1],
    [[[1, 5], [2, 5]], 1],
    [[[0, 0], [1, 0], [0, 2]], 2],
    [[[1, 0], [-1, 0], [0, 2], [0, -2]], 2],
    [[[3, 0], [-3, 0], [0, 1], [0, -1]], 2],
]


def has_clear_components(X: list[list[float]], k: int) -> bool:
    spreads = np.append(np.linalg.svd(X - np.mean(X, axis=0), compute_uv=False), 0)
    return bool(np.all(-np.diff(spreads)[:k] > 0.05))


def generate(draw: Draw) -> list[Any]:
    while True:
        X = draw.matrix(draw.count(2, 8), draw.count(2, 4))
        if draw.chance(0.3):
            X = [[round(x) for x in row] for row in X]
        k = draw.randint(1, min(len(X) - 1, len(X[0])))
        if has_clear_components(X, k):
            return [X, k]


def oracle(X: list[list[float]], k: int) -> list[Any]:
    """A singular value decomposition, which never forms the covariance matrix."""
    model = PCA(k, svd_solver="full").fit(np.array(X, dtype=float))
    return [model.components_.tolist(), model.explained_variance_.tolist()]
