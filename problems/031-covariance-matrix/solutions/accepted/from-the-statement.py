import numpy as np


def covariance_matrix(X):
    X = np.array(X, dtype=float)
    Z = X - X.mean(axis=0)
    return Z.T @ Z / (len(X) - 1)
