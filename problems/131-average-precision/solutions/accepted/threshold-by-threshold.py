import numpy as np


def average_precision(y, scores):
    ap = np.zeros(y.shape[1])
    for c in np.flatnonzero(y.any(axis=0)):
        before = 0
        for threshold in np.unique(scores[:, c])[::-1]:
            flagged = y[scores[:, c] >= threshold, c]
            recall = flagged.sum() / y[:, c].sum()
            ap[c] += (recall - before) * flagged.mean()
            before = recall
    return ap, ap.sum() / y.any(axis=0).sum()
