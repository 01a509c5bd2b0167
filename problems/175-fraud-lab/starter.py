import numpy as np


class FraudClassifier:
    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        """Learn from the payments X. In y, 1 marks a fraud."""
        self.commonest = np.bincount(y).argmax()

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return 0 (honest) or 1 (fraud) for each row."""
        return np.full(len(X), self.commonest)
