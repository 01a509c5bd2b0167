# The answers are right, but it loops over time.
import numpy as np


def sliding_windows(series, size, stride):
    starts = range(0, series.shape[1] - size, stride)
    return np.stack([series[:, s : s + size] for s in starts], axis=1), series[:, size::stride]
