# The answers are right, but it loops over time.
import numpy as np


def moving_average(series, window):
    ends = range(1, series.shape[1] + 1)
    return np.stack([series[:, :end][:, -window:].mean(axis=1) for end in ends], axis=1)
