import numpy as np


class DigitClassifier:
    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        """Learn from the images X, and their digits y."""
        self.commonest = np.bincount(y).argmax()

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return a digit for each row."""
        return np.full(len(X), self.commonest)
