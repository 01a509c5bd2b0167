import numpy as np


class BeanClusterer:
    def fit(self, X: np.ndarray) -> None:
        """Find four groups among the beans X."""

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return the number of each row's group."""
        return np.zeros(len(X), dtype=int)
