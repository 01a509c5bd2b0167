from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[1]], [-1000], 0, 0.5],
    [[[1]], [1000], 0, 0.5],
    [[[1]], [-720], 0, 0.5],
    [[[1]], [720], 0, 0.5],
    [[[1]], [-15], 0, 0.5],
    [[[1]], [2], -2, 0.5],
    [[[1]], [-2], 0, 0],
    [[[1]], [2], 0, 1],
    [[[1]], [-0.000001], 0, 0.5],
    [[[1]], [-0.01], 0, 0.5],
]


def generate(draw: Draw) -> list[Any]:
    features = draw.count(1, 8)
    X = draw.matrix(draw.count(1, 10), features, limit=3)
    w = draw.vector(features, limit=2)
    b = draw.number()
    threshold = draw.choice([0.1, 0.25, 0.4, 0.5, 0.5, 0.6, 0.75, 0.9])
    if draw.chance(0.15):
        w = [round(500 * w_j) for w_j in w]
    elif draw.chance(0.3):
        # Whole numbers put the first row exactly on the threshold.
        X = [[round(x) for x in row] for row in X]
        w = [round(w_j) for w_j in w]
        b = -sum(w_j * x for w_j, x in zip(w, X[0]))
        threshold = 0.5
    return [X, w, b, threshold]


def oracle(X: list[list[float]], w: list[float], b: float, threshold: float) -> list[Any]:
    model = LogisticRegression()
    model.classes_ = np.array([0, 1])
    model.coef_ = np.array([w], dtype=float)
    model.intercept_ = np.array([b], dtype=float)
    probabilities = model.predict_proba(X)[:, 1]
    return [probabilities.tolist(), np.digitize(probabilities, [threshold]).tolist()]
