from decimal import Decimal
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

LEAST_RANGE = Decimal("0.0002")


def adjust(sampler: "Sampler", xs: list[float], ys: list[float]) -> list[Any]:
    if not objection(xs, ys):
        return [xs, ys]
    if len(set(xs)) == 1:
        return [[round(xs[0] * 4) / 4] * len(xs), ys]
    step = sampler.choice([0.0002, 0.01, 0.25]) * (-1 if xs[0] > 0 else 1)
    counts = sampler.shuffled([0, 1, *(sampler.integer(0, 3) for _ in xs[2:])])
    return [[round(xs[0] + count * step, 9) for count in counts], ys]


def objection(xs: list[float], ys: list[float]) -> str | None:
    low, high = Decimal(repr(min(xs))), Decimal(repr(max(xs)))
    if low == high != Decimal(xs[0]):
        return "When every x is the same, it must be one that floats store exactly, such as 2.5."
    if 0 < high - low < LEAST_RANGE:
        return "The largest and smallest x must be equal, or differ by at least 0.0002."
    return None
