from collections.abc import Sequence
from decimal import Decimal
from statistics import pstdev
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

LEAST_DEVIATION = 0.0001


def is_allowed(column: Sequence[float]) -> bool:
    if len(set(column)) == 1:
        return Decimal(repr(column[0])) == Decimal(column[0])
    return pstdev(column) >= LEAST_DEVIATION


def allowed_near(sampler: "Sampler", column: Sequence[float]) -> list[float]:
    """A constant column, or one that varies only slightly."""
    if len(set(column)) == 1:
        return [round(column[0] * 4) / 4] * len(column)
    step = sampler.choice([0.001, 0.01, 0.25]) * (-1 if column[0] > 0 else 1)
    counts = sampler.shuffled([0, 1, *(sampler.integer(0, 3) for _ in column[2:])])
    return [round(column[0] + count * step, 9) for count in counts]


def adjust(sampler: "Sampler", train: list[list[float]], test: list[list[float]]) -> list[Any]:
    columns = [c if is_allowed(c) else allowed_near(sampler, c) for c in zip(*train)]
    return [[list(row) for row in zip(*columns)], test]


def objection(train: list[list[float]], test: list[list[float]]) -> str | None:
    if all(is_allowed(column) for column in zip(*train)):
        return None
    return (
        "Each column of train must have a standard deviation of at least 0.0001, or repeat one "
        "number that floats store exactly, such as 3 or 2.5."
    )
