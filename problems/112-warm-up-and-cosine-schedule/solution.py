import numpy as np


def learning_rates(t: np.ndarray, peak: float, floor: float, warmup: int, total: int) -> np.ndarray:
    """Return the learning rate at each of the steps in t."""
    rising = peak * t / max(warmup, 1)
    progress = np.minimum((t - warmup) / (total - warmup), 1)
    falling = floor + (peak - floor) * (1 + np.cos(np.pi * progress)) / 2
    return np.where(t < warmup, rising, falling)
