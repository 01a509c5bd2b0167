import numpy as np


def moving_average(series, window):
    positions = np.arange(series.shape[1])
    age = positions - positions[:, None]
    inside = (age >= 0) & (age < window)
    return series @ (inside / inside.sum(axis=0))
