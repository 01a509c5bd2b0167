import numpy as np


class DiabetesRegressor:
    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        """Learn from the patients X, and how far the disease went in each."""
        self.average = y.mean()

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return a number for each row."""
        return np.full(len(X), self.average)
