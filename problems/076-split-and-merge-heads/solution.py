import numpy as np


def split_heads(x: np.ndarray, heads: int) -> np.ndarray:
    """Turn (batch, time, width) into (batch, heads, time, d)."""
    batch, time, width = x.shape
    pieces = x.reshape(batch, time, heads, width // heads)
    return pieces.swapaxes(1, 2)


def merge_heads(y: np.ndarray) -> np.ndarray:
    """Turn (batch, heads, time, d) into (batch, time, heads * d)."""
    batch, heads, time, d = y.shape
    by_word = y.swapaxes(1, 2)
    return by_word.reshape(batch, time, heads * d)
