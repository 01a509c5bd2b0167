from typing import Any


def adjust(sampler: Any, X: list[list[float]], k: int) -> list[Any]:
    X, k = [[round(value) for value in row] for row in X], min(k, len(X))
    while objection(X, k):
        sampler.choice(X)[0] = sampler.integer(-10, 10)
    return [X, k]


def objection(X: list[list[float]], k: int) -> str | None:
    if any(value % 1 for row in X for value in row):
        return "The entries of X must be whole numbers."
    return "X must have at least k different rows." if len(set(map(tuple, X))) < k else None
