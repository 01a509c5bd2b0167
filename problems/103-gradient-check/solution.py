from collections.abc import Callable

import numpy as np


def gradient_check(
    f: Callable[[np.ndarray], float], x: np.ndarray, grad: np.ndarray, h: float
) -> tuple[np.ndarray, float]:
    """Return the measured gradient, and the largest error of grad."""
    numeric = np.zeros_like(x)
    for index in np.ndindex(x.shape):
        above, below = x.copy(), x.copy()
        above[index] += h
        below[index] -= h
        numeric[index] = (f(above) - f(below)) / (2 * h)
    size = np.maximum(np.abs(numeric), np.abs(grad))
    errors = np.abs(numeric - grad) / np.maximum(size, 1)
    return numeric, errors.max()
