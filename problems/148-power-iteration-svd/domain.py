from typing import Any

import numpy as np


def adjust(sampler: object, A: Any, starts: Any, steps: int) -> list[Any]:
    return [A, starts[: min(len(A), len(A[0]))], steps]


def objection(A: Any, starts: Any, steps: int) -> str | None:
    """The odd limits keep short decimals from lying exactly on one."""
    rest = np.array(A, float)
    least = max(0.0987, 0.0493 * np.linalg.norm(rest, 2))
    for start in np.array(starts, float):
        if (largest := np.linalg.norm(rest, 2)) < least:
            return "A needs at least k singular values of about 0.1 and a twentieth of the largest."
        v = np.linalg.matrix_power(rest.T @ rest / largest**2, steps) @ start
        if np.linalg.norm(v) < 0.0493 * np.maximum(np.linalg.norm(start), 0.1):
            return "A start is nearly 0, or nearly at right angles to the direction it is to find."
        rest = rest - np.outer(rest @ v, v) / (v @ v)
    return None
