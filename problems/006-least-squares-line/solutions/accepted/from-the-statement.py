import numpy as np


def fit_line(xs, ys):
    x = np.array(xs, dtype=float)
    y = np.array(ys, dtype=float)
    dx = x - x.mean()
    if x.min() == x.max():
        return 0.0, float(y.mean())
    slope = dx @ (y - y.mean()) / (dx @ dx)
    return float(slope), float(y.mean() - slope * x.mean())
