from typing import Any

Masks = list[list[list[bool]]]


def one_run(row: list[bool]) -> list[bool]:
    real = [t for t, is_real in enumerate(row) if is_real] or [0]
    return [real[0] <= t <= real[-1] for t in range(len(row))]


def adjust(sampler: object, scores: Any, mask: Masks, ranks: Any) -> list[Any]:
    return [scores, [list(map(one_run, rows)) for rows in mask], ranks]


def objection(scores: Any, mask: Masks, ranks: Any) -> str | None:
    if any(row != one_run(row) for rows in mask for row in rows):
        return "Every answer must have real tokens, with no padding between them."
    return None
