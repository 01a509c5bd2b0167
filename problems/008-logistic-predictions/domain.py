import math
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler", X: list[list[float]], w: list[float], b: float, threshold: float
) -> list[Any]:
    """Some rows land on the threshold, or just beside it."""
    if sampler.chance(0.2):
        score = math.fsum(w_j * x for w_j, x in zip(w, sampler.choice(X)))
        if abs(score) < 999:
            return [X, w, round(sampler.choice([0, 0, 1e-9, -1e-9, -1e-6]) - score, 10), 0.5]
    return [X, w, b, threshold]


def objection(X: list[list[float]], w: list[float], b: float, threshold: float) -> str | None:
    for row in X:
        score = math.fsum([b, *(w_j * x for w_j, x in zip(w, row))])
        if (threshold == 0.5 and 0 < abs(score) < 1e-12) or (threshold == 1 and score > 30):
            return "A probability is so near the threshold that rounding decides its label."
    return None
