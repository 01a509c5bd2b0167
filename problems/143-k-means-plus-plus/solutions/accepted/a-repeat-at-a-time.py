import random

import numpy as np


def kmeans_plus_plus(X, k, repeats):
    squares = (np.linalg.norm(X[:, None] - X, axis=2) ** 2).tolist()
    out = []
    for _ in range(repeats):
        picks = [random.randrange(len(X))]
        while len(picks) < k:
            weights = [min(row[pick] for pick in picks) for row in squares]
            picks += random.choices(range(len(X)), weights)
        out.append(picks)
    return out
