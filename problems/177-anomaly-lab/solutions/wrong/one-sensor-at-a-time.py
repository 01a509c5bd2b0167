import numpy as np


class FaultDetector:
    def fit(self, X):
        self.mean, self.spread = X.mean(axis=0), X.std(axis=0)

    def predict(self, X):
        return np.abs((X - self.mean) / self.spread).max(axis=1)
