import numpy as np

NOISE = -1


def dbscan(X: np.ndarray, eps: float, min_points: int) -> tuple[np.ndarray, np.ndarray]:
    """Return labels and is_core, each of shape (rows,)."""
    near = ((X[:, None] - X) ** 2).sum(axis=-1) <= eps**2
    is_core = near.sum(axis=1) >= min_points
    labels = np.full(len(X), NOISE)
    for start in np.flatnonzero(is_core):
        cluster = labels.max() + 1
        reached = (np.arange(len(X)) == start) & (labels == NOISE)
        while reached.any():
            labels[reached] = cluster
            reached = near[reached & is_core].any(axis=0) & (labels == NOISE)
    return labels, is_core
