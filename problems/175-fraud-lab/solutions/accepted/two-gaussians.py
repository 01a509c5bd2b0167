import numpy as np


class FraudClassifier:
    def fit(self, X, y):
        logs = np.log(X[:, :3])
        self.groups = [(logs[y == k].mean(axis=0), np.cov(logs[y == k].T)) for k in (0, 1)]
        self.prior_odds = y.mean() / (1 - y.mean())

    def predict(self, X):
        densities = []
        for mean, covariance in self.groups:
            gaps = np.log(X[:, :3]) - mean
            distances = (gaps @ np.linalg.inv(covariance) * gaps).sum(axis=1)
            densities.append(np.exp(-distances / 2) / np.sqrt(np.linalg.det(covariance)))
        return self.prior_odds * densities[1] > 0.4 * densities[0]
