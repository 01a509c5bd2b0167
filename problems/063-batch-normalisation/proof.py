from typing import Any

import numpy as np

from judge.verify.draw import Draw

STEP = 1e-40

SMALL_INPUTS = [
    [[[2]], [1], [3], 1, [[2]]],
    [[[1], [1]], [2], [0], 0.25, [[1], [0]]],
    [[[0], [1], [5]], [2], [1], 1, [[1], [0], [0]]],
]


def generate(draw: Draw) -> list[Any]:
    rows, width = 1 if draw.chance(0.05) else draw.count(2, 6), draw.count(1, 3)
    X = draw.matrix(rows, width)
    if draw.chance(0.3):
        X = [[round(x) for x in row] for row in X]
    epsilon = draw.choice([1e-5, 0.1, 0.25, 1, 3])
    return [X, draw.vector(width), draw.vector(width), epsilon, draw.matrix(rows, width)]


def layer(X: Any, gamma: Any, beta: Any, epsilon: float) -> Any:
    """From the gaps between pairs of rows, with no mean."""
    gaps = X[:, None] - X[None, :]
    variance = (gaps * gaps).sum(axis=(0, 1)) / (2 * len(X) ** 2)
    return gamma * gaps.sum(axis=1) / len(X) / np.sqrt(variance + epsilon) + beta


def oracle(
    X: list[list[float]],
    gamma: list[float],
    beta: list[float],
    epsilon: float,
    dY: list[list[float]],
) -> dict[str, Any]:
    """Complex-step derivatives. Columns are independent, so they can all take a step at once."""
    x, scale, shift = np.array(X), np.array(gamma), np.array(beta)

    def slope(x: Any, scale: Any, shift: Any) -> Any:
        return ((layer(x, scale, shift, epsilon).imag / STEP) * dY).sum(axis=0).tolist()

    return {
        "Y": layer(x, scale, shift, epsilon).tolist(),
        "dX": [slope(x + 1j * STEP * row[:, None], scale, shift) for row in np.eye(len(x))],
        "dgamma": slope(x, scale + 1j * STEP, shift),
        "dbeta": slope(x, scale, shift + 1j * STEP),
    }
