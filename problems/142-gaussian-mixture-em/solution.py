import numpy as np


def log_densities(X: np.ndarray, means: np.ndarray, covariances: np.ndarray) -> np.ndarray:
    offsets = X[:, None] - means
    distances = np.einsum("nki,kij,nkj->nk", offsets, np.linalg.inv(covariances), offsets)
    log_dets = np.linalg.slogdet(covariances).logabsdet
    return -(distances + log_dets + X.shape[1] * np.log(2 * np.pi)) / 2


def em_step(
    X: np.ndarray, weights: np.ndarray, means: np.ndarray, covariances: np.ndarray, reg: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray, float]:
    """Return the new weights, means and covariances, and the old ones' mean log-likelihood."""
    log_joint = np.log(weights) + log_densities(X, means, covariances)
    log_p = np.logaddexp.reduce(log_joint, axis=1, keepdims=True)
    shares = np.exp(log_joint - log_p)

    counts = shares.sum(axis=0)
    new_means = shares.T @ X / counts[:, None]
    gaps = X[:, None] - new_means
    scatter = np.einsum("nk,nki,nkj->kij", shares, gaps, gaps)
    new_covariances = scatter / counts[:, None, None] + reg * np.eye(X.shape[1])
    return counts / len(X), new_means, new_covariances, log_p.mean()
