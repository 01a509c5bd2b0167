from typing import Any

import numpy as np
from scipy.special import softmax

SMALL_INPUTS = [[[[[[1], [10]]]], [[[[10], [9]]]], [[[[1], [2]]]], 2, 0]]


def oracle(q: Any, k: Any, v: Any, window: int, sinks: int) -> Any:
    """With no mask: a cache that forgets its oldest entry after the sinks when it is full."""
    *outer, time, d = q.shape
    y, weights = np.zeros(v.shape), np.zeros((*outer, time, time))
    cache: list[int] = []
    for i in range(time):
        cache.append(i)
        if len(cache) > sinks + window:
            del cache[sinks]
        shares = softmax(np.einsum("bhd,bhjd->bhj", q[:, :, i], k[:, :, cache]) / d**0.5, axis=-1)
        weights[:, :, i, cache] = shares
        y[:, :, i] = np.einsum("bhj,bhjd->bhd", shares, v[:, :, cache])
    return y, weights
