import math

import numpy as np


def decode_step(
    x: np.ndarray,
    k_cache: np.ndarray,
    v_cache: np.ndarray,
    w_q: np.ndarray,
    w_k: np.ndarray,
    w_v: np.ndarray,
    w_o: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return y, in the shape of x, and the two caches with the new tokens added."""
    batch, new, width = x.shape
    _, heads, past, d = k_cache.shape

    def split(joined: np.ndarray) -> np.ndarray:
        return joined.reshape(batch, new, heads, d).swapaxes(1, 2)

    k = np.concatenate([k_cache, split(x @ w_k)], axis=2)
    v = np.concatenate([v_cache, split(x @ w_v)], axis=2)
    scores = split(x @ w_q) @ k.swapaxes(2, 3) / math.sqrt(d)
    visible = np.tri(new, past + new, past, dtype=bool)
    scores = np.where(visible, scores, -np.inf)
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights = powers / powers.sum(axis=-1, keepdims=True)
    merged = (weights @ v).swapaxes(1, 2).reshape(batch, new, width)
    return merged @ w_o, k, v
