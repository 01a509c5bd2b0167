# Mistake: unchanged weights after a pass are taken as convergence. Fails on: X [[2], [1], [1]],
# y [1, -1, -1], rate 1, 100 passes (pass 1 moves only the bias).
import numpy as np


class Perceptron:
    def __init__(self, learning_rate=0.01, n_iterations=1000):
        self.learning_rate = learning_rate
        self.n_iterations = n_iterations
        self.weights = None
        self.bias = None

    def fit(self, X, y):
        self.weights = np.zeros(X.shape[1])
        self.bias = 0.0
        for _ in range(self.n_iterations):
            old = self.weights.copy()
            for row, label in zip(X, y):
                if label * (np.dot(self.weights, row) + self.bias) <= 0:
                    self.weights += self.learning_rate * label * row
                    self.bias += self.learning_rate * label
            if np.array_equal(old, self.weights):
                break

    def predict(self, X):
        return np.array([1 if s >= 0 else -1 for s in X @ self.weights + self.bias])
