from itertools import pairwise
from typing import Any


def adjust(sampler: Any, probs: list[list[float]], y: list[int], bins: int) -> list[Any]:
    steps = sampler.choice([4, 8, 20, 100, 100])
    return [[distribution(sampler, len(row), steps, bins) for row in probs], y, bins]


def distribution(sampler: Any, classes: int, steps: int, bins: int) -> list[float]:
    while True:
        cuts = sorted(sampler.integer(0, steps) for _ in range(classes - 1))
        row = [(end - start) / steps for start, end in pairwise([0, *cuts, steps])]
        if has_a_clear_bin(max(row), bins):
            return row


def has_a_clear_bin(confidence: float, bins: int) -> bool:
    gap = abs(confidence - round(confidence * bins) / bins)
    return gap > 0.00099 or confidence == 1 or (gap == 0 and bins in (2, 4, 8))


def objection(probs: list[list[float]], y: list[int], bins: int) -> str | None:
    if any(abs(sum(row) - 1) > 1e-6 for row in probs):
        return "Each row of probs must add up to 1."
    if not all(has_a_clear_bin(max(row), bins) for row in probs):
        return "A confidence is so near the edge of a bin that rounding would decide."
    return None
