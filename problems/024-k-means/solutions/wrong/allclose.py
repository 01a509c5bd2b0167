# Wrong: stops when the centroids barely move
import numpy as np


def kmeans(points, centroids, max_iters):
    points = np.array(points, dtype=float)
    centres = np.array(centroids, dtype=float)
    previous = None
    for _ in range(max_iters):
        assigned = ((points[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)
        if np.array_equal(assigned, previous):
            break
        previous = assigned
        old = centres.copy()
        for k in np.unique(assigned):
            centres[k] = points[assigned == k].mean(axis=0)
        if np.allclose(old, centres):
            break
    return centres.tolist(), assigned.tolist()
