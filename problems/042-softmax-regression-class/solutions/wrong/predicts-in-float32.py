import numpy as np


class SoftmaxRegression:
    def __init__(self, learning_rate=0.1, n_iterations=1000, reg_lambda=0.01):
        self.learning_rate = learning_rate
        self.n_iterations = n_iterations
        self.reg_lambda = reg_lambda
        self.weights = None
        self.bias = None
        self.losses = []

    def softmax(self, z):
        e = np.exp(z - z.max(axis=1, keepdims=True))
        return e / e.sum(axis=1, keepdims=True)

    def fit(self, X, y):
        m, d = X.shape
        K = y.max() + 1
        Y = np.eye(K)[y]
        self.weights, self.bias, self.losses = np.zeros((d, K)), np.zeros(K), []
        for _ in range(self.n_iterations):
            P = self.softmax(X @ self.weights + self.bias)
            penalty = self.reg_lambda / 2 * np.sum(self.weights**2)
            self.losses.append(penalty - np.log(P[np.arange(m), y]).mean())
            gradient = X.T @ (P - Y) / m + self.reg_lambda * self.weights
            self.weights -= self.learning_rate * gradient
            self.bias -= self.learning_rate * (P - Y).mean(axis=0)

    def predict(self, X):
        X = X.astype(np.float32)
        return self.softmax(X @ self.weights + self.bias).argmax(axis=1)
