import numpy as np


def moving_average(series: np.ndarray, window: int) -> np.ndarray:
    """Return the mean of the latest values at each position, in the shape of series."""
    totals = series.cumsum(axis=1)
    too_old = np.zeros_like(totals)
    too_old[:, window:] = totals[:, :-window]
    seen = np.arange(series.shape[1]) + 1
    counts = np.minimum(seen, window)
    return (totals - too_old) / counts
