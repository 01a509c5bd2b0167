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
            mistakes = 0
            for row, label in zip(X, y):
                if label * (row @ self.weights + self.bias) <= 0:
                    self.weights += self.learning_rate * label * row
                    self.bias += self.learning_rate * label
                    mistakes += 1
            if mistakes == 0:
                break

    def predict(self, X):
        X = X.astype(np.float32)
        return np.where(X @ self.weights + self.bias >= 0, 1, -1)
