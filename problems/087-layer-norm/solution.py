import numpy as np


def standardise(x: np.ndarray, eps: float) -> tuple[np.ndarray, np.ndarray]:
    spread = np.sqrt(x.var(axis=-1, keepdims=True) + eps)
    return (x - x.mean(axis=-1, keepdims=True)) / spread, spread


def layer_norm(x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, eps: float) -> np.ndarray:
    """Return y, in the shape of x."""
    z, _ = standardise(x, eps)
    return gamma * z + beta


def layer_norm_backward(
    x: np.ndarray, gamma: np.ndarray, eps: float, dy: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return dx, dgamma and dbeta."""
    z, spread = standardise(x, eps)
    dz = dy * gamma
    through_mean = dz.mean(axis=-1, keepdims=True)
    through_variance = z * (dz * z).mean(axis=-1, keepdims=True)
    dx = (dz - through_mean - through_variance) / spread
    dgamma = (dy * z).sum(axis=(0, 1))
    dbeta = dy.sum(axis=(0, 1))
    return dx, dgamma, dbeta
