import math

import numpy as np

State = tuple[np.ndarray, np.ndarray, np.ndarray]


def start(q: np.ndarray) -> State:
    """Return peak, total and weighted before any key."""
    zeros = np.zeros_like(q[..., :1])
    return np.full_like(zeros, -np.inf), zeros, np.zeros_like(q)


def update(state: State, q: np.ndarray, k: np.ndarray, v: np.ndarray) -> State:
    """Return peak, total and weighted after one more block of keys and values."""
    old_peak, total, weighted = state
    scores = q @ k.swapaxes(1, 2) / math.sqrt(q.shape[-1])
    peak = np.maximum(old_peak, scores.max(axis=-1, keepdims=True))
    shrink = np.exp(old_peak - peak)
    powers = np.exp(scores - peak)
    total = shrink * total + powers.sum(axis=-1, keepdims=True)
    weighted = shrink * weighted + powers @ v
    return peak, total, weighted


def finish(state: State) -> np.ndarray:
    """Return y, of shape (batch, queries, d)."""
    _, total, weighted = state
    return weighted / total
