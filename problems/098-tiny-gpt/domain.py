from typing import Any

Ids = list[list[int]]


def adjust(sampler: object, ids: Ids, weights: dict[str, Any], heads: int) -> list[Any]:
    vocab = len(weights["tokens"])
    return [[[token % vocab for token in sequence] for sequence in ids], weights, heads]


def objection(ids: Ids, weights: dict[str, Any], heads: int) -> str | None:
    has_rows = max(map(max, ids)) < len(weights["tokens"])
    return None if has_rows else 'Each id must be a row of weights["tokens"].'
