from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[0]], [1], "linear", 1, 2, 1],
    [[[1], [0]], [1, 1], "linear", 1, 1, 1],
    [[[1], [-1]], [1, -1], "linear", 0.5, 3, 1],
    [[[1.99999999], [-1]], [1, -1], "linear", 1, 1, 1],
]


def generate(draw: Draw) -> list[Any]:
    n = draw.count(2, 6)
    return [
        draw.matrix(n, draw.count(1, 3), limit=2),
        draw.choices([-1, 1], k=n),
        draw.choice(["linear", "rbf", "rbf"]),
        draw.choice([0.1, 0.25, 0.5, 1, 2]),
        draw.count(1, 4) + draw.choice([0, 2]),
        draw.choice([0.5, 1, 1.5, 2, 3]),
    ]


def oracle(
    data: list[list[float]],
    labels: list[int],
    kernel: str,
    lambda_val: float,
    iterations: int,
    sigma: float,
) -> list[Any]:
    """Never shrinks: a coefficient is its row's violations over lambda times its visits."""
    X, y = np.array(data, dtype=float), np.array(labels)
    gram = X @ X.T if kernel == "linear" else np.exp(-0.5 * cdist(X, X, "sqeuclidean") / sigma**2)
    violated = np.zeros((iterations, len(y)))
    passes = np.arange(1, iterations + 1)

    def model(visits: np.ndarray) -> tuple[np.ndarray, float]:
        alphas = violated.sum(axis=0) / (lambda_val * np.maximum(visits, 1))
        return alphas, float(np.sum(violated @ y / passes) / lambda_val)

    for finished, i in np.ndindex(violated.shape):
        alphas, b = model(finished + (np.arange(len(y)) < i))
        # The allowance keeps a margin of exactly 1 safe from this road's own rounding.
        violated[finished, i] = y[i] * (gram[i] @ (alphas * y) + b) < 1 - 1e-12
    alphas, b = model(np.full(len(y), iterations))
    return [alphas.tolist(), b]
