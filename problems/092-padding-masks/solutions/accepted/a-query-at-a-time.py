import numpy as np


def padded_attention(q, k, v, real, causal):
    batch, heads, time, d = q.shape
    weights = np.zeros((batch, heads, time, time), dtype=q.dtype)
    for b, i in np.argwhere(real):
        seen = np.flatnonzero(real[b, : i + 1 if causal else time])
        scores = np.einsum("hd,hjd->hj", q[b, :, i] * d**-0.5, k[b][:, seen])
        powers = np.exp(scores - scores.max(1, keepdims=True))
        weights[b, :, i][:, seen] = powers / powers.sum(1, keepdims=True)
    return weights @ v, weights
