import numpy as np


def fit_one_vs_rest(X, y, lr, epochs):
    X = np.array(X, dtype=float)
    classes = np.unique(y)
    T = np.array(y)[:, None] == classes
    W, b = np.zeros((len(classes), X.shape[1])), np.zeros(len(classes))
    for _ in range(epochs):
        errors = 1 / (1 + np.exp(-(X @ W.T + b))) - T
        W -= lr * errors.T @ X / len(X)
        b -= lr * errors.mean(axis=0)
    return classes.tolist(), list(zip(W.tolist(), b.tolist()))
