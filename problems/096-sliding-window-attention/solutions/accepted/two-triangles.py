import numpy as np


def window_attention(q, k, v, window, sinks):
    time, d = q.shape[-2:]
    mask = np.triu(np.ones((time, time), dtype=np.float32), 1 - window)
    mask[:, :sinks] = 1
    scores = np.einsum("bhid,bhjd->bhij", q * d**-0.5, k) - 1e9 * (1 - np.tril(mask))
    weights = np.exp(scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True))
    return weights @ v, weights
