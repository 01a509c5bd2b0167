from typing import Any

import numpy as np


def oracle(
    rewards: Any, values: Any, dones: Any, last_values: Any, gamma: float, lam: float
) -> Any:
    """Forwards: each return is a weighted mean of the returns that look 1, 2, ... steps ahead."""
    returns, time = np.zeros(rewards.shape), rewards.shape[1]
    for row, start in np.ndindex(rewards.shape):
        worth, earned = [*values[row], last_values[row]], 0
        for n, t in enumerate(range(start, time)):
            earned += gamma**n * rewards[row, t]
            guess = earned if dones[row, t] else earned + gamma ** (n + 1) * worth[t + 1]
            if dones[row, t] or t == time - 1:
                returns[row, start] += lam**n * guess
                break
            returns[row, start] += (1 - lam) * lam**n * guess
    return returns - values, returns
