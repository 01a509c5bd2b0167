import math

import torch


def grouped_query_attention(q, k, v, causal):
    _, heads, time, d = q.shape
    k, v = (each.repeat_interleave(heads // each.shape[1], dim=1) for each in (k, v))
    scores = q @ k.mT / math.sqrt(d)
    if causal:
        later = torch.ones(time, time, dtype=torch.bool).triu(1)
        scores = scores.masked_fill(later, -math.inf)
    return scores.softmax(-1) @ v
