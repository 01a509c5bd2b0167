import numpy as np


def with_ones(X):
    return np.c_[X, np.ones(len(X))]


class SpiralNetwork:
    def fit(self, X, y):
        self.A, self.B = 0.3 * np.random.randn(9, 24), 0.1 * np.random.randn(25, 3)
        first, second = [0, 0], [0, 0]
        for step in range(1, 1001):
            batch = np.random.randint(len(X), size=128)
            inputs = with_ones(X[batch])
            hidden = with_ones(np.tanh(inputs @ self.A))
            p = np.exp(hidden @ self.B)
            error = (p / p.sum(axis=1, keepdims=True) - np.eye(3)[y[batch]]) / len(batch)
            back = (error @ self.B.T * (1 - hidden**2))[:, :-1]
            for k, (w, g) in enumerate([(self.A, inputs.T @ back), (self.B, hidden.T @ error)]):
                g = g + 0.0005 * w
                first[k] = 0.9 * first[k] + 0.1 * g
                second[k] = 0.99 * second[k] + 0.01 * g**2
                w -= 0.03 * first[k] / (np.sqrt(second[k] / (1 - 0.99**step)) + 1e-8)

    def predict(self, X):
        return np.argmax(with_ones(np.tanh(with_ones(X) @ self.A)) @ self.B, axis=1)
