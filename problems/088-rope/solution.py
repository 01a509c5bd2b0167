import numpy as np


def rope(x: np.ndarray, positions: np.ndarray, base: float, interleaved: bool) -> np.ndarray:
    """Return the turned vectors, in the shape of x: (batch, heads, time, d)."""
    d = x.shape[-1]
    frequencies = base ** (-np.arange(0, d, 2) / d)
    angles = positions[:, None, :, None] * frequencies
    cos, sin = np.cos(angles), np.sin(angles)
    a, b = (x[..., 0::2], x[..., 1::2]) if interleaved else np.split(x, 2, axis=-1)
    turned = [a * cos - b * sin, a * sin + b * cos]
    if interleaved:
        return np.stack(turned, axis=-1).reshape(x.shape)
    return np.concatenate(turned, axis=-1)
