import numpy as np


def split_heads(x, heads):
    return np.stack(np.split(x, heads, axis=-1), axis=1)


def merge_heads(y):
    return np.concatenate(np.moveaxis(y, 1, 0), axis=-1)
