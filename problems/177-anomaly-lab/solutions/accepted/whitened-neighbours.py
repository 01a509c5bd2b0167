import numpy as np


class FaultDetector:
    def fit(self, X):
        variances, directions = np.linalg.eigh(np.cov(X.T))
        self.whitening = directions / np.sqrt(variances)
        self.rows = (X - X.mean(axis=0)) @ self.whitening
        self.mean = X.mean(axis=0)

    def predict(self, X):
        Z = (X - self.mean) @ self.whitening
        squared = (Z**2).sum(axis=1)[:, None] - 2 * Z @ self.rows.T + (self.rows**2).sum(axis=1)
        return np.partition(squared, 10, axis=1)[:, 10]
