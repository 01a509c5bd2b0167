from typing import Any


def adjust(sampler: object, weights: Any, lr: float, X: list[Any], *others: Any) -> list[Any]:
    *middle, batch_size = others
    while len(X) % batch_size == 1:
        batch_size += 1
    return [weights, lr, X, *middle, batch_size]


def objection(weights: Any, lr: float, X: list[Any], *others: Any) -> str | None:
    is_alone = len(X) % others[-1] == 1
    return "The last batch has one row, on which a batch norm can't train." if is_alone else None
