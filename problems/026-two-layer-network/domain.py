import math
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler",
    x: list[float],
    W1: list[list[float]],
    b1: list[float],
    W2: list[float],
    b2: float,
) -> list[Any]:
    """Large hidden values often get small output weights, or every answer would be 0 or 1."""
    sums = [math.fsum([b, *(v * w for v, w in zip(x, unit))]) for unit, b in zip(zip(*W1), b1)]
    largest = max(abs(max(0, s) * w) for s, w in zip(sums, W2))
    if largest > 20 and sampler.chance(0.7):
        W2, b2 = [float(f"{3 * w / largest:.2g}") for w in W2], sampler.integer(-4, 4) / 2
    return [x, W1, b1, W2, b2]
