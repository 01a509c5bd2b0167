import math

import numpy as np


def window_attention(
    q: np.ndarray, k: np.ndarray, v: np.ndarray, window: int, sinks: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return y, in the shape of q, and the weights, of shape (batch, heads, time, time)."""
    time, d = q.shape[2:]
    query, key = np.indices((time, time))
    is_near, is_sink = query - key < window, key < sinks
    visible = (key <= query) & (is_near | is_sink)
    scores = np.where(visible, q @ k.swapaxes(2, 3) / math.sqrt(d), -np.inf)
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights = powers / powers.sum(axis=-1, keepdims=True)
    return weights @ v, weights
