import numpy as np


def one_hot(labels: np.ndarray, classes: int) -> np.ndarray:
    """Return the one-hot vectors, of shape (batch, time, classes)."""
    matches = labels[..., None] == np.arange(classes)
    return matches.astype(np.float32)
