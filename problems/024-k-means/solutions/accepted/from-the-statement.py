import numpy as np


def kmeans(points, centroids, max_iters):
    points = np.array(points, dtype=float)
    centres = np.array(centroids, dtype=float)
    previous = None
    for _ in range(max_iters):
        distances = ((points[:, None] - centres) ** 2).sum(axis=2)
        assignments = distances.argmin(axis=1)
        if np.array_equal(assignments, previous):
            break
        for k in np.unique(assignments):
            centres[k] = points[assignments == k].mean(axis=0)
        previous = assignments
    return [centres.tolist(), assignments.tolist()]
