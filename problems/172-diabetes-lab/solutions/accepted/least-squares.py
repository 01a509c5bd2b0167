import numpy as np


def with_ones(X):
    return np.c_[X, np.ones(len(X))]


class DiabetesRegressor:
    def fit(self, X, y):
        self.w = np.linalg.lstsq(with_ones(X), y, rcond=None)[0]

    def predict(self, X):
        return with_ones(X) @ self.w
