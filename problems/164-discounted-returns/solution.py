import numpy as np


def discounted_returns(
    rewards: np.ndarray, dones: np.ndarray, last_values: np.ndarray, gamma: float
) -> np.ndarray:
    """Return each step's return, of shape (envs, time)."""
    returns = np.zeros_like(rewards)
    future = last_values
    for t in reversed(range(rewards.shape[1])):
        future = rewards[:, t] + gamma * np.where(dones[:, t], 0, future)
        returns[:, t] = future
    return returns
