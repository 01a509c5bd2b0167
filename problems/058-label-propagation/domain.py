from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Matrix = list[list[float]]


def labels(sampler: "Sampler", rows: int) -> list[int]:
    """Every class once. Of the other rows, usually most are unknown."""
    classes = range(min(sampler.sizes["classes"], rows - sampler.chance(0.8)))
    unknown = sampler.choice([0, 0.5, 0.5, 0.8, 0.8, 1, 1, 1])
    rest = [-1 if sampler.chance(unknown) else sampler.choice(classes) for _ in range(rows)]
    return sampler.shuffled([*classes, *rest][:rows])


def adjust(sampler: "Sampler", X: Matrix, y: list[int], k: int, n_iterations: int) -> list[Any]:
    if sampler.chance(0.05):
        # The gaps grow, so each row's nearest is the one before: a label moves a row at a time.
        chain = [[i * (i + 1) // 2] for i in range(len(X))]
        return [chain, [0] + [-1] * (len(X) - 1), min(k, 2), n_iterations]
    return [X, labels(sampler, len(X)), k, n_iterations]


def objection(X: Matrix, y: list[int], *_: Any) -> str | None:
    if max(y) < 0 or not set(y) >= set(range(max(y))):
        return "y must hold at least one class, and classes are numbered from 0 with none left out."
    return None


def sizes(X: Matrix, y: list[int], *_: Any) -> dict[str, int]:
    return {"classes": max(y) + 1}
