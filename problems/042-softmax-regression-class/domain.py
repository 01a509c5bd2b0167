from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Rows = list[list[float]]


def moderate_iterations(
    rate: float, n_iterations: int, penalty: float, X: Rows, y: list[int]
) -> int:
    """How many iterations start with a probability above 0.00001 for every true class."""
    rows, one_hot = np.array(X), np.equal.outer(y, np.unique(y))
    weights, bias = np.zeros((rows.shape[1], one_hot.shape[1])), np.zeros(one_hot.shape[1])
    for done in range(n_iterations):
        scores = rows @ weights + bias
        p = np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))
        if p[one_hot].min() <= 1e-5:
            return done
        errors = (p - one_hot) / len(X)
        weights -= rate * (rows.T @ errors + penalty * weights)
        bias -= rate * errors.sum(axis=0)
    return n_iterations


def adjust(
    sampler: "Sampler",
    rate: float,
    n_iterations: int,
    penalty: float,
    X: Rows,
    y: list[int],
    X_new: Rows,
) -> list[Any]:
    """Every class appears. A smaller rate, or else fewer iterations, keeps training moderate."""
    count = min(sampler.sizes["classes"], len(X))
    y = sampler.shuffled([*range(count), *(label % count for label in y[count:])])
    while True:
        done = moderate_iterations(rate, n_iterations, penalty, X, y)
        if done == n_iterations or rate == 0.001:
            return [rate, done, penalty, X, y, X_new]
        rate = max(0.001, round(rate / 5, 3))


def objection(
    rate: float, n_iterations: int, penalty: float, X: Rows, y: list[int], X_new: Rows
) -> str | None:
    if set(y) != set(range(max(2, len(set(y))))):
        return "y must hold every class from 0 to K - 1, and K is at least 2."
    if moderate_iterations(rate, n_iterations, penalty, X, y) < n_iterations:
        return (
            "In training, the probability of each row's true class must stay above 0.00001. "
            "Try a lower learning rate."
        )
    return None


def sizes(
    rate: float, n_iterations: int, penalty: float, X: Rows, y: list[int], X_new: Rows
) -> dict[str, int]:
    return {"classes": len(set(y))}
