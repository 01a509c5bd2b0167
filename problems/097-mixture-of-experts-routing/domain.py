from itertools import pairwise
from typing import Any

Rows = list[list[float]]


def without_ties(row: list[float]) -> list[float]:
    hundredths: list[int] = []
    for logit in row:
        value = round(100 * logit)
        while value in hundredths:
            value = (value + 550) % 1001 - 500
        hundredths.append(value)
    return [value / 100 for value in hundredths]


def adjust(sampler: object, x: Rows, logits: Rows, *others: Any) -> list[Any]:
    return [x, [without_ties(row) for row in logits], *others]


def objection(x: Rows, logits: Rows, *others: Any) -> str | None:
    if any(round(b - a, 6) < 0.01 for row in logits for a, b in pairwise(sorted(row))):
        return "A token's logits must all differ, by at least 0.01."
    return None
