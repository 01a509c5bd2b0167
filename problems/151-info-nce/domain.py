from typing import Any

Rows = list[list[float]]


def is_short(row: list[float]) -> bool:
    return max(map(abs, row)) < 0.1


def adjust(sampler: object, queries: Rows, documents: Rows, *others: Any) -> list[Any]:
    for row in filter(is_short, queries + documents):
        row[0] = -0.1 if row[0] < 0 else 0.1
    return [queries, documents, *others]


def objection(queries: Rows, documents: Rows, *others: Any) -> str | None:
    if any(map(is_short, queries + documents)):
        return "Each row needs an entry that is at least 0.1 away from 0."
    return None
