import numpy as np


def group_totals(x: np.ndarray, ids: np.ndarray, groups: int) -> tuple[np.ndarray, np.ndarray]:
    """Return each group's sum and its mean, both in the shape (groups, features)."""
    sums = np.zeros((groups, x.shape[1]), dtype=x.dtype)
    np.add.at(sums, ids, x)
    counts = np.zeros(groups)
    np.add.at(counts, ids, 1)
    means = sums / np.maximum(counts, 1)[:, None]
    return sums, means
