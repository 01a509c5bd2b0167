import numpy as np


class BeanClusterer:
    def fit(self, X):
        self.spread = X.std(axis=0)
        self.centres = X[:4] / self.spread
        for _ in range(30):
            nearest = self.predict(X)
            self.centres = np.array([X[nearest == k].mean(axis=0) for k in range(4)]) / self.spread

    def predict(self, X):
        return np.linalg.norm((X / self.spread)[:, None] - self.centres, axis=2).argmin(axis=1)
