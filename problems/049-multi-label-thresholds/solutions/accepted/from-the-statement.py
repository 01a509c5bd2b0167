import numpy as np


def apply_thresholds(scores, thresholds, Y):
    P = (np.array(scores) >= np.array(thresholds)).astype(int)
    return P.tolist(), float((np.array(Y) == P).all(axis=1).mean())
