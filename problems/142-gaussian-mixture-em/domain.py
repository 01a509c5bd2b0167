from typing import Any

import numpy as np


def adjust(sampler: Any, X: Any, weights: Any, means: Any, _: Any, reg: float) -> list[Any]:
    cuts = sorted(sampler.shuffled(range(1, 20))[: len(weights) - 1])
    weights = (np.diff([0, *cuts, 20]) / 20).tolist()
    covariances = [covariance(sampler, len(X[0])) for _ in weights]
    if objection(X, weights, means, covariances, reg):
        rows = sampler.shuffled(X)
        means = [list(rows[k % len(rows)]) for k in range(len(weights))]
    return [X, weights, means, covariances, reg]


def covariance(sampler: Any, size: int) -> Any:
    """From halves and eighths, so that nothing is rounded."""
    root = np.array([[sampler.integer(-2, 2) / 2 for _ in range(size)] for _ in range(size)])
    return (root @ root.T + sampler.choice([0.125, 0.5, 1]) * np.eye(size)).tolist()


def objection(X: Any, weights: Any, means: Any, covariances: Any, reg: float) -> str | None:
    if abs(sum(weights) - 1) > 1e-9:
        return "The weights must add up to 1."
    matrices = np.array(covariances, float)
    spreads, axes = np.linalg.eigh(matrices)
    if (matrices != matrices.swapaxes(1, 2)).any() or spreads.min() < 0.0999:
        return "Each covariance must be symmetric, with no eigenvalue below 0.1."
    if spreads.max() > 10.001:
        return "No covariance may have an eigenvalue above 10."
    along = np.einsum("nki,kij->nkj", np.array(X)[:, None] - means, axes)
    logs = np.log(weights) - (along**2 / spreads + np.log(spreads)).sum(-1) / 2
    if np.exp(logs - np.logaddexp.reduce(logs, 1, keepdims=True)).sum(0).min() < 0.00999:
        return "Each component's shares must add up to at least 0.01."
    return None
