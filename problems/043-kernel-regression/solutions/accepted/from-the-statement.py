import numpy as np


def kernel_regression(X, y, X_new, bandwidth):
    D = ((np.array(X_new, dtype=float)[:, None] - np.array(X)) ** 2).sum(axis=2)
    weights = np.exp(-(D - D.min(axis=1, keepdims=True)) / (2 * bandwidth**2))
    return (weights @ np.array(y) / weights.sum(axis=1)).tolist()
