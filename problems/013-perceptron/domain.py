from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(sampler: "Sampler", X: list[list[float]], y: list[int], epochs: int) -> list[Any]:
    """Often a line can split the classes, so that training may stop early."""
    if sampler.chance(0.4):
        cut = sampler.choice(X)[0]
        y = [1 if row[0] >= cut else -1 for row in X]
    return [X, y, epochs]
