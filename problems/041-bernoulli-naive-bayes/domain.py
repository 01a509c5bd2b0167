from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Bits = list[list[int]]

LABELS = (0, 1, 2, 3, -1, -2, 9, 10, 100, 256, 257, -1000)


def adjust(sampler: "Sampler", alpha: float, X: Bits, y: list[Any], X_new: Bits) -> list[Any]:
    """Labels become integers, and the rows of one class often resemble each other."""
    numbers = dict(zip(sorted(set(y)), sampler.shuffled(LABELS)))
    typical, likeness = dict(zip(y, X)), sampler.choice([0, 0, 0.7, 1])
    X = [
        [usual if sampler.chance(likeness) else bit for bit, usual in zip(row, typical[label])]
        for row, label in zip(X, y)
    ]
    return [alpha, X, [numbers[label] for label in y], X_new]


def objection(alpha: float, X: Bits, y: list[Any], X_new: Bits) -> str | None:
    return "The labels in y must be integers." if isinstance(y[0], str) else None


def sizes(alpha: float, X: Bits, y: list[int], X_new: Bits) -> dict[str, int]:
    return {"classes": len(set(y))}
