import numpy as np


def dqn_loss(
    q: np.ndarray,
    actions: np.ndarray,
    rewards: np.ndarray,
    terminated: np.ndarray,
    truncated: np.ndarray,
    next_online: np.ndarray,
    next_target: np.ndarray,
    gamma: float,
    double: bool,
) -> tuple[np.ndarray, float]:
    """Return each step's target, and the mean Huber loss."""
    rows = np.arange(len(q))
    best = (next_online if double else next_target).argmax(axis=1)
    future = np.where(terminated, 0, next_target[rows, best])
    targets = rewards + gamma * future
    errors = np.abs(q[rows, actions] - targets)
    losses = np.where(errors <= 1, errors**2 / 2, errors - 0.5)
    return targets, losses.mean()
