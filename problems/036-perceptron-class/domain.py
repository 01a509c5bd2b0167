from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Rows = list[list[float]]


def adjust(
    sampler: "Sampler", rate: float, n_iterations: int, X: Rows, y: list[float], X_new: Rows
) -> list[Any]:
    """Sometimes the first feature separates the classes, so that training comes to an end."""
    if sampler.chance(0.3):
        cut, side = sampler.choice(X)[0], sampler.choice(y)
        y = [side if row[0] > cut else -side for row in X]
    return [rate, n_iterations, X, y, X_new]
