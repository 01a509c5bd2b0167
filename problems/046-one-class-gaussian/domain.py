from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Rows = list[list[float]]


def covariance(X: Rows, ridge: float) -> np.ndarray:
    # Measured from its first row, a constant feature is exactly 0.
    spread = np.cov(np.subtract(X, X[0]), rowvar=False, bias=True)
    return np.asarray(spread + ridge * np.eye(len(X[0])))


def adjust(sampler: "Sampler", X: Rows, X_new: Rows, ridge: float, threshold: float) -> list[Any]:
    """A ridge makes C safe to invert, and the threshold often lies among the log densities."""
    values = np.linalg.eigvalsh(covariance(X, ridge))
    if values[0] <= 3e-8 * values[-1]:
        ridge = sampler.choice([0.5, 1, 10])
    if sampler.chance(0.4):
        X_new = [[sampler.choice(column) for column in zip(*X)] for _ in X_new]
    if sampler.chance(0.6):
        peak = -np.linalg.slogdet(2 * np.pi * covariance(X, ridge))[1] / 2
        threshold = round(peak) - sampler.integer(0, 6) / 2
    return [X, X_new, ridge, threshold]


def objection(X: Rows, X_new: Rows, ridge: float, threshold: float) -> str | None:
    if np.linalg.matrix_rank(covariance(X, ridge)) < len(X[0]):
        return "C must be invertible, and in floats this one is not. Try a larger ridge."
    return None
