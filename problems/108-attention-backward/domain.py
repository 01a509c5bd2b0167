from typing import Any

Mask = list[list[list[bool]]]


def adjust(sampler: object, q: Any, k: Any, v: Any, mask: Mask, dy: Any) -> list[Any]:
    mask = [[row if any(row) else [True] * len(row) for row in rows] for rows in mask]
    return [q, k, v, mask, dy]


def objection(q: Any, k: Any, v: Any, mask: Mask, dy: Any) -> str | None:
    sees = all(any(row) for rows in mask for row in rows)
    return None if sees else "Every query must see at least one key."
