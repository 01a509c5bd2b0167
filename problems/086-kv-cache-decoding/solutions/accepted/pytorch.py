import math

import torch


def decode_step(x, k_cache, v_cache, w_q, w_k, w_v, w_o):
    batch, new, width = x.shape
    _, heads, past, d = k_cache.shape
    q, k, v = ((x @ w).view(batch, new, heads, d).transpose(1, 2) for w in (w_q, w_k, w_v))
    k, v = torch.cat([k_cache, k], dim=2), torch.cat([v_cache, v], dim=2)
    later = torch.ones(new, past + new, dtype=torch.bool).triu(past + 1)
    weights = (q @ k.mT / math.sqrt(d)).masked_fill(later, -math.inf).softmax(-1)
    return (weights @ v).transpose(1, 2).reshape(batch, new, width) @ w_o, k, v
