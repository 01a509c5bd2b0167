import numpy as np


class TumourClassifier:
    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        """Learn from the measurements X, and the diagnoses y."""
        self.commonest = np.bincount(y).argmax()

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return 0 (malignant) or 1 (benign) for each row."""
        return np.full(len(X), self.commonest)
