from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", scores: list[list[float]], k: int) -> list[Any]:
    """No ties, since the order in which NumPy's default sort leaves them depends on the CPU."""
    for row in scores:
        for column in range(len(row)):
            while row[column] in row[:column]:
                row[column] = sampler.integer(-100, 100) / 10
    return [scores, k]


def objection(scores: list[list[float]], k: int) -> str | None:
    has_tie = any(len(set(row)) < len(row) for row in np.array(scores, dtype=np.float32))
    return "A row must not hold the same score twice." if has_tie else None
