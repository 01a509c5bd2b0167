import numpy as np


def mean_by_axis(x: np.ndarray) -> tuple[np.ndarray, np.ndarray, float]:
    """Return the mean of each row, the mean of each column, and the mean of all entries."""
    row_means = x.mean(axis=1)
    column_means = x.mean(axis=0)
    overall = x.mean()
    return row_means, column_means, overall
