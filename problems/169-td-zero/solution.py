import numpy as np


def td_zero(
    values: np.ndarray,
    states: np.ndarray,
    rewards: np.ndarray,
    next_states: np.ndarray,
    dones: np.ndarray,
    alpha: float,
    gamma: float,
) -> tuple[np.ndarray, list[float]]:
    """Return the final values, and each step's TD error."""
    learnt = values.copy()
    errors = []
    for state, reward, next_state, done in zip(states, rewards, next_states, dones):
        future = 0 if done else learnt[next_state]
        error = reward + gamma * future - learnt[state]
        learnt[state] += alpha * error
        errors.append(error)
    return learnt, errors
