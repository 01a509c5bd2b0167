import numpy as np


def decode_step(x, k_cache, v_cache, w_q, w_k, w_v, w_o):
    batch, heads, _, d = k_cache.shape
    y = np.zeros_like(x)
    for i in range(x.shape[1]):
        q, k, v = ((x[:, i] @ w).reshape(batch, heads, 1, d) for w in (w_q, w_k, w_v))
        k_cache, v_cache = np.append(k_cache, k, axis=2), np.append(v_cache, v, axis=2)
        scores = (q * d**-0.5 * k_cache).sum(-1, keepdims=True)
        powers = np.exp(scores - scores.max(2, keepdims=True))
        y[:, i] = ((powers * v_cache).sum(2) / powers.sum(2)).reshape(batch, -1) @ w_o
    return y, k_cache, v_cache
