import numpy as np


def covariance_matrix(X: list[list[float]]) -> np.ndarray:
    """Return the sample covariance of every pair of columns of X."""
    data = np.array(X, dtype=float)
    centred = data - data.mean(axis=0)
    covariance: np.ndarray = centred.T @ centred / (len(data) - 1)
    return covariance
