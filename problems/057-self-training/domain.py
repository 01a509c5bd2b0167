import math
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Matrix = list[list[float]]


def labels(sampler: "Sampler", rows: int) -> list[int]:
    """Every class once. Of the other rows, usually most are unknown."""
    classes = range(max(2, min(sampler.sizes["classes"], rows - sampler.chance(0.8))))
    unknown = sampler.choice([0, 0.5, 0.5, 0.8, 0.8, 1, 1, 1])
    rest = [-1 if sampler.chance(unknown) else sampler.choice(classes) for _ in range(rows)]
    return sampler.shuffled([*classes, *rest][:rows])


def slow_spread(rounds: int) -> Matrix:
    """Between classes at 0 and 5, each row passes a threshold of 0.99 a round after the last."""
    xs = [0.0]
    for _ in range(rounds):
        centroid = math.fsum(xs) / len(xs)
        xs.append(round((5 + centroid) / 2 - 2.3 / (5 - centroid), 4))
    return [[x] for x in [5, *xs]]


def adjust(
    sampler: "Sampler", X: Matrix, y: list[int], X_new: Matrix, threshold: float, max_rounds: int
) -> list[Any]:
    if sampler.chance(0.05):
        X = slow_spread(max_rounds + 1)
        return [X, [1, 0] + [-1] * (max_rounds + 1), [row[:1] for row in X_new], 0.99, max_rounds]
    if sampler.chance(0.5):
        threshold = sampler.choice([0.3, 0.4, 0.55, 0.6, 0.7, 0.8, 0.9, 0.95])
    if sampler.chance(0.3):
        X_new = [[sampler.choice(column) for column in zip(*X)] for _ in X_new]
    return [X, labels(sampler, len(X)), X_new, threshold, max_rounds]


def objection(X: Matrix, y: list[int], *_: Any) -> str | None:
    if max(y) < 1 or not set(y) >= set(range(max(y))):
        return "y must hold at least two classes, numbered from 0 with none left out."
    return None


def sizes(X: Matrix, y: list[int], *_: Any) -> dict[str, int]:
    return {"classes": max(y) + 1}
