import numpy as np


class LogisticRegression:
    def __init__(self, learning_rate=0.01, n_iterations=1000):
        self.learning_rate = learning_rate
        self.n_iterations = n_iterations
        self.weights = None
        self.bias = None
        self.losses = []

    def sigmoid(self, z):
        return 1 / (1 + np.exp(-z))

    def fit(self, X, y):
        self.weights, self.bias, self.losses = np.zeros(X.shape[1]), 0.0, []
        for _ in range(self.n_iterations):
            p = self.sigmoid(X @ self.weights + self.bias)
            self.losses.append(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))
            self.weights -= self.learning_rate * X.T @ (p - y) / len(y)
            self.bias -= self.learning_rate * np.mean(p - y)

    def predict(self, X):
        X = X.astype(np.float32)
        return (self.sigmoid(X @ self.weights + self.bias) >= 0.5).astype(int)
