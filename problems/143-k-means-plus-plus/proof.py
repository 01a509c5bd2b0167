from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

TRIALS = 1000

SMALL_INPUTS = [
    [[[0], [1], [-1], [4]], 2],
    [[[0], [0], [0], [0], [1], [2]], 2],
    [[[0, 0], [0, 0], [0, 0], [2, 2], [4, 0]], 2],
    [[[0], [1], [3], [9]], 3],
]


def oracle(X: Any, k: int) -> dict[str, Any]:
    """Each pick is a race: the least exponential time, at a rate of D squared, wins."""
    rng, squares = np.random.default_rng(0), cdist(X, X, "sqeuclidean")
    picks = rng.integers(len(X), size=(TRIALS, 1))
    for _ in range(k - 1):
        times = rng.exponential(size=(TRIALS, len(X))) / squares[picks].min(axis=1)
        picks = np.column_stack([picks, times.argmin(axis=1)])
    pairs = np.zeros_like(squares)
    np.add.at(pairs, (picks[:, 0], picks[:, 1]), 1)
    return {
        "shape": picks.shape,
        "example": picks[0],
        "counts": [np.bincount(column, minlength=len(X)) for column in picks.T],
        "pairs": pairs,
        "twice": 0,
    }
