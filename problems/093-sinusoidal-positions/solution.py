import numpy as np


def sinusoidal_positions(positions: np.ndarray, width: int, base: float) -> np.ndarray:
    """Return the encodings, of shape (batch, time, width)."""
    columns = np.arange(width)
    pairs = columns // 2
    angles = positions[..., None] / base ** (2 * pairs / width)
    return np.where(columns % 2 == 0, np.sin(angles), np.cos(angles))
