import math
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler", X: list[list[float]], y: list[int], lr: float, epochs: int, lam: float
) -> list[Any]:
    """Some labels follow a feature. Most long runs get a rate at which training is stable."""
    if sampler.chance(0.3):
        cut = sampler.choice(X)[0]
        y = [int(row[0] >= cut) for row in X]
    if epochs > 5 and sampler.chance(0.8):
        steepness = 1 + 4 * lam + len(X[0]) * max(x * x for row in X for x in row)
        lr = min(lr, float(f"{4 / steepness:.0e}"))
    return [X, y, lr, epochs, lam]


def objection(X: list[list[float]], y: list[int], lr: float, epochs: int, lam: float) -> str | None:
    """Past 2, each epoch multiplies the weights' size by about `lr * lam - 1`."""
    if lr * lam > 2 and epochs * math.log10(lr * lam - 1) > 3:
        return "Training diverges: lr * lam is above 2, for too many epochs."
    return None
