import math

import numpy as np


def attention_backward(
    q: np.ndarray, k: np.ndarray, v: np.ndarray, mask: np.ndarray, dy: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return dq, dk and dv."""
    root = math.sqrt(q.shape[-1])
    scores = np.where(mask, q @ k.swapaxes(1, 2) / root, -np.inf)
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights = powers / powers.sum(axis=-1, keepdims=True)

    dv = weights.swapaxes(1, 2) @ dy
    dweights = dy @ v.swapaxes(1, 2)
    average = (weights * dweights).sum(axis=-1, keepdims=True)
    dscores = weights * (dweights - average)
    dq = dscores @ k / root
    dk = dscores.swapaxes(1, 2) @ q / root
    return dq, dk, dv
