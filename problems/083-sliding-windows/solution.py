import numpy as np


def sliding_windows(series: np.ndarray, size: int, stride: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the windows (batch, count, size), and the value after each (batch, count)."""
    time = series.shape[1]
    starts = np.arange(0, time - size, stride)
    windows = series[:, starts[:, None] + np.arange(size)]
    targets = series[:, starts + size]
    return windows, targets
