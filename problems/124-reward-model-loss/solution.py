import numpy as np


def reward_loss(
    scores: np.ndarray, mask: np.ndarray, ranks: np.ndarray
) -> tuple[float, np.ndarray]:
    """Return the loss, and the rewards, of shape (prompts, answers)."""
    last = mask.cumsum(axis=-1).argmax(axis=-1)
    rewards = np.take_along_axis(scores, last[..., None], axis=-1)[..., 0]
    margins = rewards[:, :, None] - rewards[:, None, :]
    better = ranks[:, :, None] < ranks[:, None, :]
    totals = (np.logaddexp(0, -margins) * better).sum(axis=(1, 2))
    pairs = better.sum(axis=(1, 2))
    by_prompt = totals / np.maximum(pairs, 1)
    return by_prompt.sum() / max(np.count_nonzero(pairs), 1), rewards
