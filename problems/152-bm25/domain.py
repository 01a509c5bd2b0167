from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Rows = list[list[int]]


def adjust(sampler: "Sampler", queries: Rows, counts: Rows, k1: float, b: float) -> list[Any]:
    """Real documents lack most words."""
    counts = [[count if sampler.chance(0.6) else 0 for count in row] for row in counts]
    if not any(map(any, counts)):
        counts[0][0] = 1
    return [queries, counts, k1, b]


def objection(queries: Rows, counts: Rows, k1: float, b: float) -> str | None:
    return None if any(map(any, counts)) else "At least one document must have a word."
