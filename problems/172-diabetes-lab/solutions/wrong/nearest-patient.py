import numpy as np


class DiabetesRegressor:
    def fit(self, X, y):
        self.spread = X.std(axis=0)
        self.rows, self.y = X / self.spread, y

    def predict(self, X):
        distances = np.linalg.norm((X / self.spread)[:, None] - self.rows, axis=2)
        return self.y[distances.argmin(axis=1)]
