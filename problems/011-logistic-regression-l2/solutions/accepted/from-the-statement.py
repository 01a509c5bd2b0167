import numpy as np


def expit(z):
    with np.errstate(over="ignore"):
        return 1 / (1 + np.exp(-z))


def fit_logistic_l2(X, y, lr, epochs, lam):
    X = np.array(X, dtype=float)
    y = np.array(y)
    w = np.zeros(X.shape[1])
    b = 0.0
    for _ in range(epochs):
        errors = expit(X @ w + b) - y
        w -= lr * (X.T @ errors / len(X) + lam * w)
        b -= lr * errors.mean()
    return w.tolist(), float(b)
