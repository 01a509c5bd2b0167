import numpy as np


class BernoulliNaiveBayes:
    def __init__(self, alpha=1.0):
        self.alpha = alpha
        self.classes = None
        self.class_prior = None
        self.feature_prob = None

    def fit(self, X, y):
        self.classes, counts = np.unique(y, return_counts=True)
        self.class_prior = counts / len(y)
        ones = np.array([X[y == c].sum(axis=0) for c in self.classes])
        self.feature_prob = (ones + self.alpha) / (counts[:, None] + 2 * self.alpha)

    def predict(self, X):
        p = self.feature_prob
        scores = np.log(self.class_prior) + X @ np.log(p).T + (1 - X) @ np.log(1 - p).T
        return self.classes[scores.argmax(axis=1)]
