import numpy as np


def similarities(A: np.ndarray, B: np.ndarray) -> np.ndarray:
    squared_distances = (A**2).sum(axis=1)[:, None] - 2 * A @ B.T + (B**2).sum(axis=1)
    return np.exp(-squared_distances / 1500)


class DigitClassifier:
    """Kernel ridge regression onto one-hot labels."""

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        self.images = X
        kernel = similarities(X, X) + 0.01 * np.eye(len(X))
        self.votes = np.linalg.solve(kernel, np.eye(10)[y])

    def predict(self, X: np.ndarray) -> np.ndarray:
        return (similarities(X, self.images) @ self.votes).argmax(axis=1)
