import numpy as np


def unit_rows(x: np.ndarray) -> np.ndarray:
    lengths = np.sqrt((x**2).sum(axis=1, keepdims=True))
    # A row of zeros is divided by 1, and stays as it is.
    return x / np.where(lengths == 0, 1, lengths)


def cosine_similarities(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Return the similarity of each row of a to each row of b, in the shape (n, m)."""
    return unit_rows(a) @ unit_rows(b).T
