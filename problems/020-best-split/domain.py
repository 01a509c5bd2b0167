from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", X: list[list[float]], y: list[Any]) -> list[Any]:
    """Often the labels follow one feature, but for a few rows."""
    if sampler.chance(0.4):
        feature = sampler.integer(0, len(X[0]) - 1)
        column, ranked = sorted(row[feature] for row in X), sorted(y)
        y = [
            label if sampler.chance(0.15) else ranked[column.index(row[feature])]
            for row, label in zip(X, y)
        ]
    return [X, y]
