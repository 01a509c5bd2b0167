import numpy as np


def mend_readings(x: np.ndarray, low: int, high: int) -> tuple[np.ndarray, np.ndarray]:
    """Return x with its bad readings replaced, and each column's number of good ones."""
    good = (x >= low) & (x <= high)
    counts = good.sum(axis=0)
    totals = np.where(good, x, 0).sum(axis=0)
    means = totals / np.maximum(counts, 1)
    mended = np.where(good, x, means)
    return mended, counts
