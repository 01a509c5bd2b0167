from typing import Any

import numpy as np


class SoftmaxRegression:
    def __init__(
        self, learning_rate: float = 0.1, n_iterations: int = 1000, reg_lambda: float = 0.01
    ) -> None:
        self.learning_rate = learning_rate
        self.n_iterations = n_iterations
        self.reg_lambda = reg_lambda
        self.weights: Any = None
        self.bias: Any = None
        self.losses: list[float] = []

    def softmax(self, z: np.ndarray) -> np.ndarray:
        """Return a row of probabilities for each row of scores in z."""
        powers = np.exp(z - z.max(axis=1, keepdims=True))
        p: np.ndarray = powers / powers.sum(axis=1, keepdims=True)
        return p

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        """Set self.weights, self.bias and self.losses from the rows X and their classes y."""
        one_hot = y[:, None] == np.unique(y)
        self.weights = np.zeros((X.shape[1], one_hot.shape[1]))
        self.bias, self.losses = np.zeros(one_hot.shape[1]), []
        for _ in range(self.n_iterations):
            p = self.softmax(X @ self.weights + self.bias)
            penalty = self.reg_lambda / 2 * np.sum(self.weights**2)
            self.losses.append(-np.mean(np.log(p[one_hot])) + penalty)
            errors = (p - one_hot) / len(X)
            self.weights -= self.learning_rate * (X.T @ errors + self.reg_lambda * self.weights)
            self.bias -= self.learning_rate * errors.sum(axis=0)

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return the most likely class for each row of X."""
        classes: np.ndarray = np.argmax(X @ self.weights + self.bias, axis=1)
        return classes
