from itertools import combinations

import numpy as np


def agglomerate(X, linkage):
    link = {"single": np.min, "complete": np.max, "average": np.mean}[linkage]
    squares = (X * X).sum(1)
    table = np.sqrt(squares[:, None] + squares - 2 * X @ X.T)
    clusters = {i: [i] for i in range(len(X))}
    merges, heights = [], []
    while len(clusters) > 1:
        height, a, b = min(
            (link(table[clusters[a]][:, clusters[b]]), a, b) for a, b in combinations(clusters, 2)
        )
        clusters[len(X) + len(merges)] = clusters.pop(a) + clusters.pop(b)
        merges.append([a, b])
        heights.append(height)
    return merges, heights
