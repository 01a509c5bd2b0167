import numpy as np


class FaultDetector:
    def fit(self, X: np.ndarray) -> None:
        """Learn what is usual from the readings X, a few of which are faulty."""

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return a score for each row: the higher, the stranger."""
        return np.zeros(len(X))
