from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler", scores: list[list[float]], thresholds: list[float], Y: list[list[int]]
) -> list[Any]:
    """Some scores lie at their threshold or just beside it, and many rows of Y are predicted."""
    if sampler.chance(0.4):
        gap = sampler.choice([0, 1e-4, 1e-8, 1e-12])
        for row in scores:
            j = sampler.integer(0, len(row) - 1)
            row[j] = min(max(round(thresholds[j] + sampler.choice([-gap, gap]), 14), 0), 1)
    for i, row in enumerate(scores):
        if sampler.chance(0.7):
            Y[i] = [int((s >= t) != sampler.chance(0.1)) for s, t in zip(row, thresholds)]
    return [scores, thresholds, Y]
