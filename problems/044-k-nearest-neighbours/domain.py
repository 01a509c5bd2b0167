from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Rows = list[list[float]]


def adjust(sampler: "Sampler", X: Rows, y: list[Any], X_new: Rows, k: int) -> list[Any]:
    """Often the new rows lie among the old, and few vote, so that each distance matters."""
    if sampler.chance(0.5):
        X_new = [[sampler.choice(column) for column in zip(*X)] for _ in X_new]
    if sampler.chance(0.2):
        y = sampler.shuffled(range(len(X)))
    return [X, y, X_new, sampler.integer(1, k) if sampler.chance(0.5) else k]
