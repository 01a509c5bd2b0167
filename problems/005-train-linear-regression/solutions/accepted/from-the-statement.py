import numpy as np


def fit_linear(X, y, lr, epochs):
    X = np.array(X, dtype=float)
    y = np.array(y, dtype=float)
    w = np.zeros(X.shape[1])
    b = 0.0
    for _ in range(epochs):
        residuals = X @ w + b - y
        w -= lr * 2 * (X.T @ residuals) / len(X)
        b -= lr * 2 * residuals.mean()
    return w.tolist(), float(b)
