from math import comb

import numpy as np


def pass_at_k(samples, correct, k):
    estimates = np.array([1 - comb(n - c, k) / comb(n, k) for n, c in zip(samples, correct)])
    return estimates, estimates.mean()
