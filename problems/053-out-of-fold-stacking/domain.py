from decimal import Decimal
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def has_inexact_constant(xs: list[float], folds: list[int]) -> bool:
    """Whether some line trains on a single x, which floats can't store."""
    trainings = ({x for x, other in zip(xs, folds) if other != fold} for fold in folds)
    return any(len(seen) == 1 and Decimal(str(min(seen))) != min(seen) for seen in trainings)


def adjust(
    sampler: "Sampler",
    xs: list[float],
    ys: list[float],
    folds: list[int],
    k: int,
    alpha: float,
    xs_new: list[float],
) -> list[Any]:
    if len(set(folds)) == 1 or sampler.chance(0.5):
        names = sampler.shuffled(range(10))[: sampler.integer(2, 3)]
        folds = sampler.shuffled(names[:2] + [sampler.choice(names) for _ in xs[2:]])
    if has_inexact_constant(xs, folds):
        xs = [round(x * 4) / 4 for x in xs]
    if sampler.chance(0.3):
        xs_new = [sampler.choice(xs) for _ in xs_new]
    return [xs, ys, folds, k, alpha, xs_new]


def objection(xs: list[float], ys: list[float], folds: list[int], *_: Any) -> str | None:
    if len(set(folds)) < 2:
        return "At least two different folds must occur."
    if has_inexact_constant(xs, folds):
        return (
            "When a line's training rows all have the same x, it must be one that floats store "
            "exactly, such as 3 or 2.5."
        )
    return None
