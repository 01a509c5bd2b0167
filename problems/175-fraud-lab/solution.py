import numpy as np


def features(X: np.ndarray) -> np.ndarray:
    """Every product of two of: 1, the logs of the skewed columns, and `online`."""
    plain = np.column_stack([np.ones(len(X)), np.log(X[:, :3]) - 3, X[:, 4]])
    first, second = np.triu_indices(plain.shape[1])
    return plain[:, first] * plain[:, second]


def best_threshold(scores: np.ndarray, y: np.ndarray) -> float:
    order = np.argsort(-scores)
    flagged = np.arange(1, len(y) + 1)
    f1 = 2 * np.cumsum(y[order]) / (flagged + y.sum())
    return scores[order[f1.argmax()]]


class FraudClassifier:
    """Logistic regression by Newton's method, cut where the training rows' F1 is highest."""

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        F = features(X)
        self.w = np.zeros(F.shape[1])
        for _ in range(15):
            p = (1 + np.tanh(F @ self.w / 2)) / 2
            curvature = (F.T * p * (1 - p)) @ F + np.eye(len(self.w))
            self.w -= np.linalg.solve(curvature, F.T @ (p - y) + self.w)
        self.threshold = best_threshold(F @ self.w, y)

    def predict(self, X: np.ndarray) -> np.ndarray:
        return (features(X) @ self.w >= self.threshold).astype(int)
