import math

import numpy as np


def multi_head_attention(
    x: np.ndarray,
    w_q: np.ndarray,
    w_k: np.ndarray,
    w_v: np.ndarray,
    w_o: np.ndarray,
    heads: int,
    causal: bool,
) -> np.ndarray:
    """Return the output, of shape (batch, time, width)."""
    batch, time, width = x.shape
    d = width // heads

    def split(joined: np.ndarray) -> np.ndarray:
        return joined.reshape(batch, time, heads, d).swapaxes(1, 2)

    q, k, v = split(x @ w_q), split(x @ w_k), split(x @ w_v)
    scores = q @ k.swapaxes(2, 3) / math.sqrt(d)
    if causal:
        scores = np.where(np.tri(time, dtype=bool), scores, -np.inf)
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights = powers / powers.sum(axis=-1, keepdims=True)
    merged = (weights @ v).swapaxes(1, 2).reshape(batch, time, width)
    return merged @ w_o
