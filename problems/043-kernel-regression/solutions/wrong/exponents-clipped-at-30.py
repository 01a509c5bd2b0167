import numpy as np


def kernel_regression(X, y, X_new, bandwidth):
    gaps = np.array(X_new, dtype=float)[:, None] - np.array(X, dtype=float)
    exponents = -(gaps**2).sum(axis=2) / (2 * bandwidth**2)
    weights = np.exp(np.clip(exponents - exponents.max(axis=1, keepdims=True), -30, 0))
    return weights @ np.array(y, dtype=float) / weights.sum(axis=1)
