import numpy as np


def grouped_query_attention(q, k, v, causal):
    batch, kv_heads, time, d = k.shape
    grouped = q.reshape(batch, kv_heads, -1, time, d) * d**-0.5
    scores = np.einsum("bkgid,bkjd->bkgij", grouped, k)
    if causal:
        scores += np.triu(np.full((time, time), -1e9, dtype=q.dtype), 1)
    weights = np.exp(scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True))
    return np.einsum("bkgij,bkjd->bkgid", weights, v).reshape(q.shape)
