import numpy as np


def setting_of(X: np.ndarray) -> np.ndarray:
    return np.digitize(X[:, 0], [1125, 1575])


def mahalanobis(X: np.ndarray, usual: np.ndarray) -> np.ndarray:
    gaps = X - usual.mean(axis=0)
    return (gaps @ np.linalg.inv(np.cov(usual.T)) * gaps).sum(axis=1)


class FaultDetector:
    """A Gaussian for each of the three speeds, fitted again without its strangest rows."""

    def fit(self, X: np.ndarray) -> None:
        self.usual = []
        for setting in range(3):
            rows = X[setting_of(X) == setting]
            distances = mahalanobis(rows, rows)
            self.usual.append(rows[distances < np.quantile(distances, 0.94)])

    def predict(self, X: np.ndarray) -> np.ndarray:
        return np.min([mahalanobis(X, rows) for rows in self.usual], axis=0)
