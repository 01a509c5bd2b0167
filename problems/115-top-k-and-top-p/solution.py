import numpy as np


def normalise(weights: np.ndarray) -> np.ndarray:
    return weights / weights.sum(axis=1, keepdims=True)


def next_token_probs(logits: np.ndarray, temperature: float, k: int, p: float) -> np.ndarray:
    """Return the probabilities to draw from, of shape (batch, vocab)."""
    order = np.argsort(-logits, axis=1, kind="stable")
    rank = np.argsort(order, axis=1)
    if temperature == 0:
        return (rank == 0).astype(logits.dtype)
    weights = np.exp((logits - logits.max(axis=1, keepdims=True)) / temperature)
    probs = normalise(weights * (rank < k))
    ranked = np.take_along_axis(probs, order, axis=1)
    needed = ranked.cumsum(axis=1) - ranked < p
    return normalise(probs * np.take_along_axis(needed, rank, axis=1))
