import math

import numpy as np


def padded_attention(
    q: np.ndarray, k: np.ndarray, v: np.ndarray, real: np.ndarray, causal: bool
) -> tuple[np.ndarray, np.ndarray]:
    """Return y, in the shape of q, and the weights, of shape (batch, heads, time, time)."""
    time, d = q.shape[2:]
    real_query, real_key = real[:, None, :, None], real[:, None, None, :]
    visible = real_key & np.tri(time, dtype=bool) if causal else real_key
    scores = q @ k.swapaxes(2, 3) / math.sqrt(d)
    # A row of minus infinities has no softmax, so the rows of padding are cleared afterwards.
    scores = np.where(visible | ~real_query, scores, -np.inf)
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights = real_query * powers / powers.sum(axis=-1, keepdims=True)
    return weights @ v, weights
