import warnings
from typing import Any

import numpy as np
from scipy.cluster.vq import kmeans2

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[99000], [99000.25], [99001]], [[99000], [99000.25]], 5],
    [[[1]], [[0], [2]], 1],
    [[[0], [1]], [[0]], 1],
    [[[0], [1], [3]], [[0], [1]], 3],
    [[[1], [2], [4]], [[1], [2]], 5],
    [[[0.0], [2e-06], [3e-06], [9e-06]], [[0.0], [2e-06]], 5],
    [[[0.0], [1e-06], [5e-06]], [[0.0], [1e-06]], 3],
    [[[100000]], [[-100000], [-90000]], 1],
    [[[0, 0, 3]], [[0, 0, 0], [1, 1, 3]], 1],
    [[[0, 0, 0]], [[0, 0, 2], [0, 1, 0]], 1],
    [[[0], [0], [3]], [[1]], 1],
    [[[3], [-4], [2], [0], [-4]], [[-4], [-4], [4]], 2],
    [[[-4, -5], [-6, -5], [3, 1]], [[3, 1], [3, 1], [5, -5]], 3],
    [[[3, 0], [5, -1], [-6, -6], [2, 4], [-2, -1]], [[6, -3], [2, 4]], 2],
    [[[2, 1], [6, 2], [4, -2], [-5, -4], [-6, -2]], [[4, -4], [2, 4]], 3],
    [[[6], [4], [-4], [-1]], [[-4], [-5]], 3],
]


def generate(draw: Draw) -> list[Any]:
    width = draw.count(1, 3)
    points = draw.matrix(draw.count(2, 10), width, limit=6)
    centroids = [
        list(draw.choice(points)) if draw.chance(0.5) else draw.vector(width, limit=6)
        for _ in range(1 if draw.chance(0.1) else draw.count(2, 4))
    ]
    return [points, centroids, draw.choice([1, 1, 2, 3, 10])]


def oracle(points: list[list[float]], centroids: list[list[float]], max_iters: int) -> list[Any]:
    """SciPy never stops early, which changes nothing: a settled clustering stays as it is."""
    data, start = np.array(points, dtype=float), np.array(centroids, dtype=float)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", message="One of the clusters is empty")
        final, assignments = kmeans2(data, start, iter=max_iters, minit="matrix")
    return [final.tolist(), assignments.tolist()]
