from typing import Any

import numpy as np
from sklearn.linear_model import LinearRegression

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[1]], [2], 0.5],
    [[[1]], [2], 0.5],
    [[[0, 0]], [1, 2], 3],
    [[[1, 2]], [0, 0], 3],
    [[[2], [2]], [3], 0],
    [[[1, 2], [3, 4]], [1, 2], 0],
    [[[1, 2, 3]], [4, -5, 6], 1],
    [[[0.001]], [0.0123], 0],
    [[[9000], [-9000]], [9000], 1],
]


def generate(draw: Draw) -> list[Any]:
    width = draw.count(1, 6)
    X = draw.matrix(draw.count(1, 8), width)
    if draw.chance(0.3):
        X = [[round(x) for x in row] for row in X]
    return [X, draw.vector(width), draw.number()]


def oracle(X: list[list[float]], w: list[float], b: float) -> Any:
    model = LinearRegression()
    model.coef_, model.intercept_ = np.array(w, dtype=float), b
    return model.predict(X).tolist()
