from typing import Any

import numpy as np


def adjust(sampler: Any, zs: Any, seen: Any, x: Any, *matrices: Any) -> list[Any]:
    P, F, Q, H, R = matrices
    P, Q = (covariance(sampler, len(each), [0, 0.25, 1]) for each in (P, Q))
    R = covariance(sampler, len(R), [0.125, 0.5, 1])
    return [zs, [each or sampler.chance(0.5) for each in seen], x, P, F, Q, H, R]


def covariance(sampler: Any, size: int, floors: list[float]) -> Any:
    """From halves and eighths, so that nothing is rounded. Its eigenvalues are at most 10."""
    root = np.array([[sampler.integer(-2, 2) / 2 for _ in range(3)] for _ in range(size)])
    root[3:] = 0  # Which keeps that so for the larger inputs on which loops are counted.
    return (root @ root.T + sampler.choice(floors) * np.eye(size)).tolist()


def objection(zs: Any, seen: Any, x: Any, *matrices: Any) -> str | None:
    P, _, Q, _, R = (np.array(each, float) for each in matrices)
    for name, matrix, least in (("P", P, 0), ("Q", Q, 0), ("R", R, 0.1)):
        spreads = np.linalg.eigvalsh(matrix)
        if (matrix != matrix.T).any() or spreads[0] < least - 1e-9 or spreads[-1] > 10 + 1e-9:
            return f"{name} must be symmetric, with eigenvalues between {least} and 10."
    return None
