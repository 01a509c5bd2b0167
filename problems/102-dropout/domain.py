from typing import Any

Rows = list[list[float]]


def adjust(sampler: object, x: Rows, p: float, dy: Rows) -> list[Any]:
    x, dy = ([[v if abs(v) >= 0.01 else 1.0 for v in row] for row in rows] for rows in (x, dy))
    return [x, p, dy]


def objection(x: Rows, p: float, dy: Rows) -> str | None:
    if any(abs(value) < 0.01 for row in x + dy for value in row):
        return "No entry may be nearer to 0 than 0.01, or it would look dropped."
    return None
