import numpy as np


def pad_and_mask(
    tokens: np.ndarray, lengths: np.ndarray, width: int, pad_id: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return the padded sentences and the mask of real tokens, both of shape (batch, width)."""
    mask = np.arange(width) < lengths[:, None]
    padded = np.full(mask.shape, pad_id)
    padded[mask] = tokens
    return padded, mask
