from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler", X: list[list[float]], y: list[int], num_classes: int, lr: float, epochs: int
) -> list[Any]:
    """Most long runs get a rate at which training is stable."""
    if epochs > 5 and sampler.chance(0.8):
        steepness = 1 + len(X[0]) * max(x * x for row in X for x in row)
        lr = min(lr, float(f"{3 / steepness:.0e}"))
    return [X, y, num_classes, lr, epochs]
