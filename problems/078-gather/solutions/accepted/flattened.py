import numpy as np


def look_up(table, ids):
    return np.take(table, ids, axis=0)


def pick(scores, ids):
    rows = scores.reshape(ids.size, -1)
    return rows[np.arange(ids.size), ids.ravel()].reshape(ids.shape)
