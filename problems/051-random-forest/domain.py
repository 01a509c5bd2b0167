from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Matrix = list[list[float]]


def among(sampler: "Sampler", column: tuple[float, ...]) -> float:
    """One of the column's values, or halfway between two, where a threshold may lie."""
    value = sampler.choice(column)
    return float(f"{(value + sampler.choice(column)) / 2:.13g}") if sampler.chance(0.3) else value


def adjust(
    sampler: "Sampler",
    X: Matrix,
    y: list[Any],
    samples: list[list[int]],
    features: list[list[list[int]]],
    max_depth: int,
    X_new: Matrix,
) -> list[Any]:
    if sampler.chance(0.5):
        X_new = [[among(sampler, column) for column in zip(*X)] for _ in X_new]
    return [X, y, samples, features, max_depth, X_new]
