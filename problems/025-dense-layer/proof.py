from typing import Any

import numpy as np
from sklearn.neural_network import MLPRegressor

from judge.verify.draw import Draw

SMALL_INPUTS = [[[[1]], [[2]], [0.5], "linear"], [[[0.001]], [[0.123]], [0], "relu"]]


def generate(draw: Draw) -> list[Any]:
    inputs, outputs = draw.count(1, 6), draw.count(1, 6)
    X = draw.matrix(draw.count(1, 5), inputs)
    activation = draw.choice(["relu", "linear"])
    return [X, draw.matrix(inputs, outputs), draw.vector(outputs), activation]


def oracle(X: list[list[float]], W: list[list[float]], b: list[float], activation: str) -> Any:
    """The hidden layer of a scikit-learn network, read through an identity output layer."""
    network = MLPRegressor(activation="relu" if activation == "relu" else "identity")
    network.coefs_ = [np.array(W, dtype=float), np.eye(len(b))]
    network.intercepts_ = [np.array(b, dtype=float), np.zeros(len(b))]
    network.n_layers_, network.out_activation_ = 3, "identity"
    return network.predict(X).reshape(len(X), len(b)).tolist()
