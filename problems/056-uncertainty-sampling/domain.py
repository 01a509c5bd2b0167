from itertools import pairwise
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler", probabilities: list[list[float]], labelled: list[int], k: int, strategy: str
) -> list[Any]:
    """A row's numbers cut the span from 0 to 1 into pieces, which are its probabilities."""
    order = sampler.shuffled(range(len(probabilities[0])))
    rows = []
    for row in probabilities:
        pieces = [round(high - low, 13) for low, high in pairwise([0, *sorted(row[1:]), 1])]
        rows.append([pieces[c] for c in order])
    if sampler.chance(0.5):
        labelled = labelled[: len(rows) // 3]
    return [rows, labelled, k, strategy]


def objection(probabilities: list[list[float]], *_: Any) -> str | None:
    if any(abs(sum(row) - 1) > 1e-9 for row in probabilities):
        return "Each row of probabilities must add up to 1."
    return None
