from typing import Any

import numpy as np


class LogisticRegression:
    def __init__(self, learning_rate: float = 0.01, n_iterations: int = 1000) -> None:
        self.learning_rate = learning_rate
        self.n_iterations = n_iterations
        self.weights: Any = None
        self.bias: Any = None
        self.losses: list[float] = []

    def sigmoid(self, z: np.ndarray) -> np.ndarray:
        """Return the sigmoid of each entry of z."""
        p: np.ndarray = np.exp(np.minimum(z, 0)) / (1 + np.exp(-np.abs(z)))  # Never overflows.
        return p

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        """Set self.weights, self.bias and self.losses from the rows X and their labels y."""
        self.weights, self.bias, self.losses = np.zeros(X.shape[1]), 0.0, []
        for _ in range(self.n_iterations):
            p = self.sigmoid(X @ self.weights + self.bias)
            self.losses.append(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))
            self.weights -= self.learning_rate * X.T @ (p - y) / len(X)
            self.bias -= self.learning_rate * np.mean(p - y)

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return 0 or 1 for each row of X."""
        return np.where(X @ self.weights + self.bias >= 0, 1, 0)  # The sigmoid of 0 is 0.5.
