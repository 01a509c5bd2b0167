from fractions import Fraction
from statistics import mean
from typing import Any

SMALL_INPUTS = [[[[0.5, 0.5]], [0], 2], [[[1, 0], [0.75, 0.25]], [1, 0], 4]]


def oracle(probs: Any, y: Any, bins: int) -> tuple[list[float], list[float], float]:
    """In exact fractions, and the error from each bin's total surplus."""
    rows = [(Fraction(max(row)), row.index(max(row)) == c) for row, c in zip(probs.tolist(), y)]
    groups = [[row for row in rows if b < row[0] * bins <= b + 1] for b in range(bins)]
    surpluses = [sum((top - int(right) for top, right in group), Fraction()) for group in groups]
    return (
        [float(mean(top for top, _ in group)) if group else 0 for group in groups],
        [mean(int(right) for _, right in group) if group else 0 for group in groups],
        float(sum(abs(surplus) for surplus in surpluses) / len(rows)),
    )
