# The answers are right, but it loops over the heads.
import numpy as np


def split_heads(x, heads):
    d = x.shape[2] // heads
    return np.stack([x[:, :, h * d : (h + 1) * d] for h in range(heads)], axis=1)


def merge_heads(y):
    return np.concatenate([y[:, h] for h in range(y.shape[1])], axis=2)
