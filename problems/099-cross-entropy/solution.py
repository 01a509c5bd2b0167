import numpy as np


def cross_entropy(logits: np.ndarray, targets: np.ndarray) -> tuple[float, np.ndarray]:
    """Return the mean loss, and its gradient with respect to the logits."""
    rows = len(logits)
    shifted = logits - logits.max(axis=1, keepdims=True)
    log_probs = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    loss = -log_probs[np.arange(rows), targets].mean()
    dlogits = np.exp(log_probs)
    dlogits[np.arange(rows), targets] -= 1
    return loss, dlogits / rows
