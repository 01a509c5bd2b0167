from typing import Any


def adjust(sampler: object, logps: Any, mask: list[list[bool]], n_bytes: Any) -> list[Any]:
    return [logps, [row if any(row) else [True, *row[1:]] for row in mask], n_bytes]


def objection(logps: Any, mask: list[list[bool]], n_bytes: Any) -> str | None:
    return None if all(map(any, mask)) else "Every text must have at least one real token."
