import numpy as np


def grpo_loss(
    rewards: np.ndarray,
    logps: np.ndarray,
    old_logps: np.ndarray,
    ref_logps: np.ndarray,
    mask: np.ndarray,
    clip: float,
    beta: float,
) -> tuple[float, np.ndarray]:
    """Return the loss, and the advantages, of shape (prompts, group)."""
    centred = rewards - rewards.mean(axis=1, keepdims=True)
    spread = rewards.std(axis=1, ddof=1, keepdims=True)
    advantages = centred / np.where(spread == 0, 1, spread)

    shared = advantages[..., None]
    ratio = np.exp(logps - old_logps)
    gain = np.minimum(ratio * shared, np.clip(ratio, 1 - clip, 1 + clip) * shared)
    gap = ref_logps - logps
    losses = beta * (np.exp(gap) - gap - 1) - gain
    by_answer = (losses * mask).sum(axis=-1) / mask.sum(axis=-1)
    return by_answer.mean(), advantages
