from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Rows = list[list[float]]


def adjust(
    sampler: "Sampler", X: Rows, samples: list[list[int]], cuts: Any, max_depth: int, X_new: Rows
) -> list[Any]:
    """The samples get one length, and the new rows often lie among the old."""
    size = max(map(len, samples))
    samples = [sampler.shuffled(range(len(X)))[:size] for _ in samples]
    if sampler.chance(0.5):
        X_new = [[sampler.choice(column) for column in zip(*X)] for _ in X_new]
    return [X, samples, cuts, max_depth, X_new]


def objection(X: Rows, samples: list[list[int]], *others: Any) -> str | None:
    if len(set(map(len, samples))) > 1:
        return "Every list in samples must have the same number of rows."
    return None
