from typing import Any

import numpy as np


class Perceptron:
    def __init__(self, learning_rate: float = 0.01, n_iterations: int = 1000) -> None:
        self.learning_rate = learning_rate
        self.n_iterations = n_iterations
        self.weights: Any = None
        self.bias: Any = None

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        """Set self.weights and self.bias from the rows X and their labels y, each -1 or 1."""
        self.weights, self.bias = np.zeros(X.shape[1]), 0.0
        for _ in range(self.n_iterations):
            for row, label in zip(X, y):
                if label * (sum(row * self.weights) + self.bias) <= 0:
                    step = label * self.learning_rate
                    self.weights += step * row
                    self.bias += step

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return -1 or 1 for each row of X."""
        return np.where(X @ self.weights + self.bias >= 0, 1, -1)
