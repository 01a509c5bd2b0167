import numpy as np


def top_k(scores, k):
    return np.sort(scores)[:, ::-1][:, :k], np.flip(scores.argsort()[:, -k:], axis=1)
