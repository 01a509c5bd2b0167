from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Rows = list[list[float]]


def adjust(sampler: "Sampler", X: Rows, y: list[float], X_new: Rows, bandwidth: float) -> list[Any]:
    """Often the new rows lie among the old, and the bandwidth lets several rows count."""
    if sampler.chance(0.4):
        X_new = [[sampler.choice(column) for column in zip(*X)] for _ in X_new]
    if sampler.chance(0.4):
        spread = max(max(column) - min(column) for column in zip(*X))
        bandwidth = max(0.01, float(f"{spread / 2:.1g}"))
    return [X, y, X_new, bandwidth]
