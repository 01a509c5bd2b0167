import math

import torch


def padded_attention(q, k, v, real, causal):
    visible = real[:, None, :, None] & real[:, None, None, :]
    if causal:
        visible = visible.tril()
    scores = q @ k.mT / math.sqrt(q.shape[-1])
    # The lowest finite number, since a row of minus infinities has no softmax.
    scores = scores.masked_fill(~visible, torch.finfo(scores.dtype).min)
    weights = scores.softmax(-1) * visible
    return weights @ v, weights
