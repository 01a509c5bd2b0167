import numpy as np


def merge(a, b):
    count = a[0] + b[0]
    mean = (a[0] * a[1] + b[0] * b[1]) / count
    return count, mean, sum(m2 + n * (own - mean) ** 2 for n, own, m2 in (a, b))


def update(state, x):
    return merge(state, (1, x, np.zeros_like(x)))


def variance(state):
    count, mean, m2 = state
    return m2 / (count - 1) if count > 1 else np.zeros_like(mean)
