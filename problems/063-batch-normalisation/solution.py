import numpy as np


def standardise(X: np.ndarray, epsilon: float) -> tuple[np.ndarray, np.ndarray]:
    spread = np.sqrt(X.var(axis=0) + epsilon)
    return (X - X.mean(axis=0)) / spread, spread


def batch_norm_forward(
    X: np.ndarray, gamma: np.ndarray, beta: np.ndarray, epsilon: float
) -> np.ndarray:
    """Return Y, in the shape of X."""
    Z, _ = standardise(X, epsilon)
    Y: np.ndarray = gamma * Z + beta
    return Y


def batch_norm_backward(
    X: np.ndarray, gamma: np.ndarray, epsilon: float, dY: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return dX, dgamma and dbeta."""
    n = len(X)
    Z, spread = standardise(X, epsilon)
    dgamma = (dY * Z).sum(axis=0)
    dbeta = dY.sum(axis=0)
    dX = gamma / spread * (dY - dbeta / n - Z * dgamma / n)
    return dX, dgamma, dbeta
