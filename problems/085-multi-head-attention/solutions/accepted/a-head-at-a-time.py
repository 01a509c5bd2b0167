import numpy as np


def multi_head_attention(x, w_q, w_k, w_v, w_o, heads, causal):
    d = x.shape[-1] // heads
    out = np.zeros_like(x)
    for head in range(heads):
        own = slice(head * d, (head + 1) * d)
        scores = np.einsum("bid,bjd->bij", x @ w_q[:, own] * d**-0.5, x @ w_k[:, own])
        if causal:
            scores += np.triu(np.full(scores.shape[1:], -1e9, dtype=x.dtype), 1)
        powers = np.exp(scores - scores.max(-1, keepdims=True))
        out += powers @ x @ (w_v[:, own] @ w_o[own]) / powers.sum(-1, keepdims=True)
    return out
