from typing import Any

import numpy as np
from sklearn.neural_network import MLPClassifier

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[1], [[2]], [0.5], [1], 0.5],
    [[1], [[1]], [0], [-800], 0],
    [[1], [[1]], [0], [800], 0],
    [[1], [[1]], [0], [-12], 0],
    [[30], [[30]], [0], [1], -899],
    [[1], [[1, 1]], [0, 0], [1, 0.5], 0],
]


def generate(draw: Draw) -> list[Any]:
    inputs, units = draw.count(1, 5), draw.count(1, 6)
    x, W1 = draw.vector(inputs, limit=3), draw.matrix(inputs, units, limit=2)
    b2 = draw.choice([-750, 750]) if draw.chance(0.06) else draw.number(limit=2)
    return [x, W1, draw.vector(units, limit=2), draw.vector(units, limit=1), b2]


def oracle(
    x: list[float], W1: list[list[float]], b1: list[float], W2: list[float], b2: float
) -> float:
    """A scikit-learn network that is handed these parameters instead of being trained."""
    network = MLPClassifier(activation="relu")
    network.coefs_ = [np.array(W1, dtype=float), np.array([W2], dtype=float).T]
    network.intercepts_ = [np.array(b1, dtype=float), np.array([b2], dtype=float)]
    network.n_layers_, network.n_outputs_, network.out_activation_ = 3, 1, "logistic"
    return float(network.predict_proba([x])[0, 1])
