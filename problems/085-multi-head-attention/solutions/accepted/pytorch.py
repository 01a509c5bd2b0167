import math

import torch


def multi_head_attention(x, w_q, w_k, w_v, w_o, heads, causal):
    batch, time, width = x.shape
    d = width // heads
    q, k, v = ((x @ w).view(batch, time, heads, d).transpose(1, 2) for w in (w_q, w_k, w_v))
    scores = q @ k.transpose(2, 3) / math.sqrt(d)
    if causal:
        later = torch.ones(time, time, dtype=torch.bool).triu(1)
        scores = scores.masked_fill(later, -math.inf)
    merged = (scores.softmax(-1) @ v).transpose(1, 2).reshape(batch, time, width)
    return merged @ w_o
