import numpy as np


def pass_at_k(samples: np.ndarray, correct: np.ndarray, k: int) -> tuple[np.ndarray, float]:
    """Return each task's estimate, and their mean."""
    left = samples[:, None] - np.arange(k)
    failed_left = np.maximum(left - correct[:, None], 0)
    estimates = 1 - (failed_left / left).prod(axis=1)
    return estimates, estimates.mean()
