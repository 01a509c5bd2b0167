import numpy as np


def squared_distances(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return the squared distance from each row of a to each row of b, in the shape (n, m)."""
    differences = a[:, None, :] - b[None, :, :]
    return (differences**2).sum(axis=2)
