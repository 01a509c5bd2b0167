import numpy as np


def linear_gradients(X, y, w, b):
    X = np.array(X, dtype=float)
    residuals = X @ np.array(w) + b - np.array(y)
    dw = 2 * (X.T @ residuals) / len(X)
    return dw.tolist(), float(2 * residuals.mean())
