import numpy as np


def value_iteration(
    P: np.ndarray, R: np.ndarray, terminal: np.ndarray, gamma: float, sweeps: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return each state's value after the sweeps, and its best action by those values."""

    def action_values(values: np.ndarray) -> np.ndarray:
        q = (P * (R + gamma * values)).sum(axis=2)
        return np.where(terminal[:, None], 0, q)

    values = np.zeros(len(P), dtype=P.dtype)
    for _ in range(sweeps):
        values = action_values(values).max(axis=1)
    policy = action_values(values).argmax(axis=1)
    return values, policy
