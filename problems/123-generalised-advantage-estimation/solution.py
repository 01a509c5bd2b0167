import numpy as np


def gae(
    rewards: np.ndarray,
    values: np.ndarray,
    dones: np.ndarray,
    last_values: np.ndarray,
    gamma: float,
    lam: float,
) -> tuple[np.ndarray, np.ndarray]:
    """Return the advantages and the returns, each of shape (batch, time)."""
    going_on = ~dones
    next_values = np.column_stack([values[:, 1:], last_values])
    deltas = rewards + gamma * going_on * next_values - values
    advantages = np.zeros_like(rewards)
    later = np.zeros_like(last_values)
    for t in reversed(range(rewards.shape[1])):
        later = deltas[:, t] + gamma * lam * going_on[:, t] * later
        advantages[:, t] = later
    return advantages, advantages + values
