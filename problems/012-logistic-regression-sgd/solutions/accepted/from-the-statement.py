import numpy as np


def expit(z):
    with np.errstate(over="ignore"):
        return 1 / (1 + np.exp(-z))


def sgd_logistic(X, y, lr, epochs):
    X = np.array(X, dtype=float)
    w = np.zeros(X.shape[1])
    b = 0.0
    for _ in range(epochs):
        for row, label in zip(X, y):
            error = expit(row @ w + b) - label
            w -= lr * error * row
            b -= lr * error
    return w.tolist(), float(b)
