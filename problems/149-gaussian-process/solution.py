import numpy as np


def kernel(A: np.ndarray, B: np.ndarray, length: float, signal: float) -> np.ndarray:
    squares = ((A[:, None] - B) ** 2).sum(axis=-1)
    return signal * np.exp(-squares / (2 * length**2))


def gaussian_process(
    X: np.ndarray, y: np.ndarray, X_new: np.ndarray, length: float, signal: float, noise: float
) -> tuple[np.ndarray, np.ndarray, float]:
    """Return mean and variance, each of shape (queries,), and log_evidence."""
    covariance = kernel(X, X, length, signal) + noise * np.eye(len(X))
    root = np.linalg.cholesky(covariance)
    # Solving by the root gives coordinates in which the targets are independent, of variance 1.
    targets = np.linalg.solve(root, y)
    links = np.linalg.solve(root, kernel(X, X_new, length, signal))
    mean = targets @ links
    variance = signal - (links**2).sum(axis=0)
    log_det = 2 * np.log(root.diagonal()).sum()
    log_evidence = -(targets @ targets + log_det + len(X) * np.log(2 * np.pi)) / 2
    return mean, variance, log_evidence
