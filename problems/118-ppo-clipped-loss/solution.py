import numpy as np


def ppo_loss(
    logps: np.ndarray, old_logps: np.ndarray, advantages: np.ndarray, mask: np.ndarray, clip: float
) -> tuple[float, np.ndarray, float]:
    """Return the loss, its gradient for logps, and the share of tokens that the clip holds."""
    ratio = np.exp(logps - old_logps)
    clipped = np.clip(ratio, 1 - clip, 1 + clip)
    held = (ratio - clipped) * advantages > 0
    losses = -np.where(held, clipped, ratio) * advantages
    weights = mask / mask.sum()
    dlogps = np.where(held, 0, -ratio * advantages) * weights
    return (losses * weights).sum(), dlogps, (held * weights).sum()
