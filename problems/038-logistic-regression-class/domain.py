from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Rows = list[list[float]]


def moderate_iterations(rate: float, n_iterations: int, X: Rows, y: list[float]) -> int:
    """How many iterations start with every score between -15 and 15."""
    rows = np.column_stack([X, np.ones(len(X))])
    weights = np.zeros(rows.shape[1])
    for done in range(n_iterations):
        scores = rows @ weights
        if np.abs(scores).max() > 15:
            return done
        weights -= rate / len(X) * (1 / (1 + np.exp(-scores)) - y) @ rows
    return n_iterations


def adjust(
    sampler: "Sampler", rate: float, n_iterations: int, X: Rows, y: list[float], X_new: Rows
) -> list[Any]:
    """A smaller rate keeps the scores moderate. Failing that, fewer iterations do."""
    while (done := moderate_iterations(rate, n_iterations, X, y)) < n_iterations and rate > 0.001:
        rate = max(0.001, round(rate / 5, 3))
    return [rate, done, X, y, X_new]


def objection(rate: float, n_iterations: int, X: Rows, y: list[float], X_new: Rows) -> str | None:
    if moderate_iterations(rate, n_iterations, X, y) < n_iterations:
        return "The training rows' scores must stay between -15 and 15. Try a lower learning rate."
    return None
