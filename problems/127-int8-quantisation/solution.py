import numpy as np


def quantise(w: np.ndarray, symmetric: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return q, in the shape of w, and each row's scale and zero point."""
    low, high = np.minimum(w.min(axis=1), 0), np.maximum(w.max(axis=1), 0)
    scale = np.abs(w).max(axis=1) / 127 if symmetric else (high - low) / 255
    scale = np.where(scale == 0, 1, scale)
    zero = np.zeros_like(scale) if symmetric else -128 - np.round(low / scale)
    q = np.round(w / scale[:, None]) + zero[:, None]
    return q.astype(np.int8), scale, zero.astype(np.int8)


def dequantise(q: np.ndarray, scale: np.ndarray, zero: np.ndarray) -> np.ndarray:
    """Return the weights that q stands for."""
    return scale[:, None] * (q.astype(np.float32) - zero[:, None])
