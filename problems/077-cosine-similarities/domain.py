from typing import Any

Rows = list[list[float]]


def is_short(row: list[float]) -> bool:
    return 0 < max(map(abs, row)) < 0.1


def adjust(sampler: object, a: Rows, b: Rows) -> list[Any]:
    for row in filter(is_short, a + b):
        row[0] = -0.1 if row[0] < 0 else 0.1
    return [a, b]


def objection(a: Rows, b: Rows) -> str | None:
    if any(map(is_short, a + b)):
        return "A row must be all zeros, or have an entry that is at least 0.1 away from 0."
    return None
