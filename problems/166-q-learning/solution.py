import numpy as np


def q_learning(
    q: np.ndarray,
    moves: np.ndarray,
    rewards: np.ndarray,
    ends: np.ndarray,
    explore: np.ndarray,
    alpha: float,
    gamma: float,
) -> tuple[np.ndarray, list[int]]:
    """Return the final table, and the action taken at each step."""
    q = q.copy()
    state, actions = 0, []
    for forced in explore:
        action = q[state].argmax() if forced == -1 else forced
        next_state, done = moves[state, action], ends[state, action]
        future = 0 if done else q[next_state].max()
        target = rewards[state, action] + gamma * future
        q[state, action] += alpha * (target - q[state, action])
        actions.append(int(action))
        state = 0 if done else next_state
    return q, actions
