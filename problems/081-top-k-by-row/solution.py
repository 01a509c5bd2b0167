import numpy as np


def top_k(scores: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray]:
    """Return each row's k highest scores and their columns, both of shape (rows, k)."""
    order = np.argsort(-scores, axis=1)
    indices = order[:, :k]
    values = np.take_along_axis(scores, indices, axis=1)
    return values, indices
