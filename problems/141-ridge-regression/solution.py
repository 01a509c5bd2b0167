import numpy as np


def ridge(X: np.ndarray, y: np.ndarray, alpha: float) -> tuple[np.ndarray, float]:
    """Return w, of shape (features,), and b."""
    means = X.mean(axis=0)
    centred = X - means
    penalty = alpha * np.eye(X.shape[1])
    w = np.linalg.solve(centred.T @ centred + penalty, centred.T @ y)
    b = y.mean() - means @ w
    return w, b
