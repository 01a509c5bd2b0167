import numpy as np

IGNORE = -100


def next_token_loss(logits: np.ndarray, labels: np.ndarray) -> tuple[float, np.ndarray]:
    """Return the mean loss, and each prediction's loss, of shape (batch, time - 1)."""
    scores, targets = logits[:, :-1], labels[:, 1:]
    counts = targets != IGNORE
    shifted = scores - scores.max(axis=-1, keepdims=True)
    logps = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    picked = np.take_along_axis(logps, (targets * counts)[..., None], axis=-1)[..., 0]
    losses = -picked * counts
    return losses.sum() / max(counts.sum(), 1), losses
