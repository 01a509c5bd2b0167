from typing import Any

import numpy as np
from sklearn.preprocessing import PolynomialFeatures

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[2]], 4],
    [[[3]], 8],
    [[[100]], 6],
    [[[0.01]], 4],
    [[[0, 1]], 2],
    [[[2, 2]], 2],
    [[[-2, 3, 5]], 3],
]


def generate(draw: Draw) -> list[Any]:
    X = draw.matrix(draw.count(1, 6), draw.count(1, 5))
    if draw.chance(0.3):
        X = [[round(x) for x in row] for row in X]
    return [X, draw.count(1, 8)]


def oracle(X: list[list[float]], degree: int) -> Any:
    """Expands each column alone, which leaves no room for cross terms."""
    expander = PolynomialFeatures(degree, include_bias=False)
    columns = np.array(X, dtype=float).T
    return np.hstack([expander.fit_transform(column[:, None]) for column in columns]).tolist()
