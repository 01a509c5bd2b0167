import numpy as np


class Perceptron:
    def __init__(self, learning_rate=0.01, n_iterations=1000):
        self.learning_rate = learning_rate
        self.n_iterations = n_iterations

    def fit(self, X, y):
        self.weights, self.bias = np.zeros(X.shape[1]), 0.0
        for _ in range(min(self.n_iterations, 100)):
            for row, label in zip(X, y):
                if label * (row @ self.weights + self.bias) <= 0:
                    self.weights += self.learning_rate * label * row
                    self.bias += self.learning_rate * label

    def predict(self, X):
        return np.where(X @ self.weights + self.bias >= 0, 1, -1)
