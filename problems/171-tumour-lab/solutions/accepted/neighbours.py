import numpy as np


class TumourClassifier:
    def fit(self, X, y):
        self.spread = X.std(axis=0)
        self.rows, self.labels = X / self.spread, y

    def predict(self, X):
        votes = []
        for row in X / self.spread:
            nearest = np.argsort(((self.rows - row) ** 2).sum(axis=1))[:5]
            votes.append(int(self.labels[nearest].sum() >= 3))
        return votes
