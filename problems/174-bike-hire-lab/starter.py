import numpy as np


class HireRegressor:
    def fit(self, X: np.ndarray, y: np.ndarray) -> None:
        """Learn from the hours X, and the number of bikes hired in each."""
        self.average = y.mean()

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return a number for each row."""
        return np.full(len(X), self.average)
