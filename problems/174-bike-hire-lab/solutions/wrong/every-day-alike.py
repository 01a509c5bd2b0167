import numpy as np


def features(X):
    return np.c_[np.eye(24)[X[:, 0].astype(int)], X[:, 1:]]


class HireRegressor:
    def fit(self, X, y):
        self.w = np.linalg.lstsq(features(X), y, rcond=None)[0]

    def predict(self, X):
        return features(X) @ self.w
