import math

import torch


def window_attention(q, k, v, window, sinks):
    time, d = q.shape[2:]
    key = torch.arange(time)
    distance = key[:, None] - key
    visible = (distance >= 0) & ((distance < window) | (key < sinks))
    weights = (q @ k.mT / math.sqrt(d)).masked_fill(~visible, -math.inf).softmax(-1)
    return weights @ v, weights
