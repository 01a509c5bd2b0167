from typing import Any

import numpy as np
from sklearn.naive_bayes import GaussianNB

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[980.7], [980.7], [980.7], [979.7], [980.75]], [0, 0, 0, 1, 1], [980.700138]],
    [[[1], [1]], [10, 9], [1]],
    [[[0], [1]], [0, 1], [3]],
    # A class of one row wins only within about 0.00014 of it, a reach that the 1e-9 sets.
    [[[0], [-1], [1]], [0, 1, 1], [0.00013]],
    [[[0], [-1], [1]], [0, 1, 1], [0.00015]],
]


def generate(draw: Draw) -> list[Any]:
    classes = draw.classes(1 if draw.chance(0.03) else draw.count(2, 3))
    y = [c for c in classes for _ in range(draw.choice([1, 2, 2, 2, 3, 3, 2 + draw.size]))]
    draw.shuffle(y)
    features = draw.count(1, 4)
    X = draw.matrix(len(y), features)
    if draw.chance(0.08):
        # Classes with the very same rows tie.
        X, y = X[:2] * len(classes), [c for c in classes for _ in X[:2]]
    x = close_call(draw, X, y)
    if draw.chance(0.15):
        # At this scale the variances are about as large as the 1e-9 that is added to them.
        *X, x = [[round(value * 2e-5, 9) for value in row] for row in [*X, x]]
    return [X, y, x]


def close_call(draw: Draw, X: list[list[float]], y: list[Any]) -> list[float]:
    """A row near a boundary between classes: elsewhere, most wrong formulas get the right label."""
    candidates = draw.matrix(draw.choice([1, 4, 16]), len(X[0]), limit=5)
    confidence = fitted(X, y).predict_proba(candidates).max(axis=1).round(6)
    return candidates[int(confidence.argmin())]


def fitted(X: list[list[float]], y: list[Any]) -> Any:
    # scikit-learn's own smoothing depends on the data, so it is replaced by the statement's.
    model = GaussianNB(var_smoothing=0).fit(np.array(X, dtype=float), y)
    model.var_ += 1e-9
    return model


def oracle(X: list[list[float]], y: list[Any], x: list[float]) -> Any:
    return fitted(X, y).predict([x]).item()
