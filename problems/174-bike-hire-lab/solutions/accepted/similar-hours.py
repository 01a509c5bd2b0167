import numpy as np


def place(X):
    return np.c_[X[:, 0], 10 * (X[:, 1] >= 5), X[:, 2] / 8, X[:, 3]]


class HireRegressor:
    def fit(self, X, y):
        self.places, self.y = place(X), y

    def predict(self, X):
        hires = []
        for here in place(X):
            distances = ((self.places - here) ** 2).sum(axis=1)
            hires.append(self.y[np.argpartition(distances, 4)[:4]].mean())
        return hires
