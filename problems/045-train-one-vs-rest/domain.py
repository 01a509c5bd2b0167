from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Rows = list[list[float]]


def adjust(sampler: "Sampler", X: Rows, y: list[Any], lr: float, epochs: int) -> list[Any]:
    """Sometimes each class is a band of the first feature, which the models can learn."""
    if sampler.chance(0.3):
        firsts, count = sorted(row[0] for row in X), sampler.sizes["classes"]
        y = [firsts.index(row[0]) * count // len(X) for row in X]
    return [X, y, lr, epochs]


def sizes(X: Rows, y: list[Any], lr: float, epochs: int) -> dict[str, int]:
    return {"classes": len(set(y))}
