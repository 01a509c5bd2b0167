import numpy as np


def sliding_windows(series, size, stride):
    ends = np.arange(series.shape[1])[size::stride]
    places = np.add.outer(ends, np.arange(-size, 0))
    return np.take(series, places, axis=1), series[:, size::stride]
