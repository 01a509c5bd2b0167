from typing import Any

import numpy as np


def oracle(X: Any, y: Any, alpha: float, sweeps: int) -> tuple[Any, float]:
    """Along one weight, the loss is two parabolas. Each is fitted to three of its values."""
    w = np.zeros(X.shape[1])

    def loss(j: int, value: float) -> float:
        trial = np.where(np.arange(len(w)) == j, value, w)
        return np.var(y - X @ trial) / 2 + alpha * abs(trial).sum()

    for j in np.flatnonzero(np.ptp(X, axis=0)).tolist() * sweeps:
        w[j] = 0
        for step in (-1, 1):
            at_0, at_1, at_2 = (loss(j, step * count) for count in range(3))
            bend = at_0 - 2 * at_1 + at_2
            if (slope := at_1 - at_0 - bend / 2) < 0:
                w[j] = -step * slope / bend
    return w, np.mean(y - X @ w)
