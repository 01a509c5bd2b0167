from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler", X: list[list[float]], y: list[float], lr: float, epochs: int
) -> list[Any]:
    """Long runs get a rate that suits the data. Short ones may diverge."""
    if epochs > 20 or sampler.chance(0.4):
        steepness = 1 + len(X[0]) * max(x * x for row in X for x in row)
        lr = min(lr, float(f"{sampler.choice([0.002, 0.1, 0.6]) / steepness:.0e}"))
    return [X, y, lr, epochs]


def objection(X: list[list[float]], y: list[float], lr: float, epochs: int) -> str | None:
    design = np.column_stack([X, np.ones(len(X))])
    parameters = np.zeros(design.shape[1])
    for _ in range(epochs):
        parameters -= lr * 2 / len(X) * (design @ parameters - y) @ design
        if np.abs(parameters).max() > 1e295:
            return "The parameters overflow with this lr and so many epochs. Lower one of them."
    return None
