import numpy as np


class FraudClassifier:
    def fit(self, X, y):
        self.means = np.array([np.log(X[y == k, :3]).mean(axis=0) for k in (0, 1)])

    def predict(self, X):
        return np.linalg.norm(np.log(X[:, None, :3]) - self.means, axis=2).argmin(axis=1)
