from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def clear_components(X: list[list[float]]) -> int:
    """How many of the largest eigenvalues are above 0, and apart by more than rounding."""
    # Measured from its first row, a constant feature is exactly 0.
    values = np.linalg.eigvalsh(np.cov(np.subtract(X, X[0]), rowvar=False))[::-1]
    gaps = values - np.append(values[1:], 0)
    return int(np.cumprod(gaps > 3e-13 * values[0]).sum())


def adjust(sampler: "Sampler", X: list[list[float]], k: int) -> list[Any]:
    return [X, max(1, min(k, clear_components(X)))]


def objection(X: list[list[float]], k: int) -> str | None:
    if k > clear_components(X):
        return "Each of the k largest eigenvalues must be above 0, and differ from all the others."
    return None
