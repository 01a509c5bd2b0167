import numpy as np


def route(
    x: np.ndarray, logits: np.ndarray, w: np.ndarray, k: int, capacity: int
) -> tuple[np.ndarray, np.ndarray, float]:
    """Return y, in the shape of x; the gates, in the shape of logits; and the balance loss."""
    powers = np.exp(logits)
    probabilities = powers / powers.sum(axis=1, keepdims=True)
    chosen = logits >= np.sort(logits, axis=1)[:, [-k]]
    shares = probabilities * chosen
    has_room = chosen.cumsum(axis=0) <= capacity
    gates = has_room * shares / shares.sum(axis=1, keepdims=True)
    y = np.einsum("te,etw->tw", gates, np.tanh(x @ w))

    load = chosen.mean(axis=0) / k
    balance = len(w) * (load * probabilities.mean(axis=0)).sum()
    return y, gates, float(balance)
