from typing import Any

import numpy as np
from scipy.linalg import expm


def oracle(x: Any, positions: Any, base: float, interleaved: bool) -> Any:
    """One step's rotation is the exponential of a skew matrix, and position p takes p steps."""
    d = x.shape[-1]
    skew = np.zeros((d, d))
    for i in range(d // 2):
        a, b = (2 * i, 2 * i + 1) if interleaved else (i, i + d // 2)
        skew[a, b] = 1 / base ** (2 * i / d)
    step = expm(skew - skew.T)
    y = np.zeros(x.shape)
    for (sequence, token), position in np.ndenumerate(positions):
        y[sequence, :, token] = x[sequence, :, token] @ np.linalg.matrix_power(step, position)
    return y
