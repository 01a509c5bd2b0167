from typing import Any

import numpy as np

SMALL_INPUTS = [[[[5, 4], [4, 5], [5, 5]], [[1, 0]], 20]]


def oracle(A: Any, starts: Any, steps: int) -> tuple[Any, Any, Any]:
    """With no iteration: all the steps at once, from a full decomposition."""
    images, directions = [], []
    for start in starts:
        _, values, axes = np.linalg.svd(A, full_matrices=False)
        v = (values / values[0]) ** (2 * steps) * (axes @ start) @ axes
        v /= np.sqrt(v @ v)
        images.append(A @ v)
        directions.append(v)
        A = A @ (np.eye(len(v)) - np.outer(v, v))
    s = np.sqrt(np.square(images).sum(axis=1))
    return np.transpose(images) / s, s, directions
