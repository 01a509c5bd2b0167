import numpy as np


class DigitClassifier:
    def fit(self, X, y):
        self.means = np.array([X[y == digit].mean(axis=0) for digit in range(10)])

    def predict(self, X):
        return np.linalg.norm(X[:, None] - self.means, axis=2).argmin(axis=1)
