from typing import Any

import numpy as np


def oracle(
    values: Any, states: Any, rewards: Any, next_states: Any, dones: Any, alpha: float, gamma: float
) -> tuple[Any, Any]:
    """With no loop: each error is linear in the earlier ones, so all solve one system."""
    one_hot = np.eye(len(values))
    written = one_hot[states]
    read = gamma * ~dones[:, None] * one_hot[next_states] - written
    system = np.eye(len(states)) - alpha * np.tril(read @ written.T, -1)
    errors = np.linalg.solve(system, rewards + read @ values)
    return values + alpha * errors @ written, errors
