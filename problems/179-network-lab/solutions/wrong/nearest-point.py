import numpy as np


class SpiralNetwork:
    def fit(self, X, y):
        self.points, self.arms = X, y

    def predict(self, X):
        return self.arms[np.argmax(2 * X @ self.points.T - (self.points**2).sum(axis=1), axis=1)]
