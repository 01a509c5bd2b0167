import numpy as np


def focal_loss(
    logits: np.ndarray, targets: np.ndarray, alpha: float, gamma: float
) -> tuple[np.ndarray, float]:
    """Return each entry's loss, in the shape of logits, and the loss of the whole batch."""
    margins = np.where(targets, logits, -logits)
    cross_entropy = np.logaddexp(0, -margins)
    p_true = np.exp(-cross_entropy)
    weights = np.where(targets, alpha, 1 - alpha)
    losses = weights * (1 - p_true) ** gamma * cross_entropy
    return losses, float(losses.sum() / max(targets.sum(), 1))
