import numpy as np


def graph_convolution(x, pairs, weight, bias):
    loops = np.arange(len(x))[:, None].repeat(2, axis=1)
    i, j = np.unique(np.concatenate([pairs, pairs[:, ::-1], loops]), axis=0).T
    degrees = np.bincount(i)
    out = np.tile(bias, (len(x), 1))
    np.add.at(out, i, (x @ weight)[j] / np.sqrt(degrees[i] * degrees[j])[:, None])
    return out * (out > 0)
