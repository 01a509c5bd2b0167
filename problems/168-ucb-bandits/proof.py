import math
from collections.abc import Iterator
from statistics import fmean
from typing import Any

History = list[list[float]]
"""For each arm, what it has paid."""

SMALL_INPUTS = [[[[0.5, 0.5]] * 4, 1]]


def played(payouts: Any, c: float) -> Iterator[tuple[History, list[float]]]:
    """Before each round and after the last. An untried arm's bound is infinite."""
    history: History = [[] for _ in payouts[0]]
    for row in [*payouts, None]:
        made = sum(map(len, history))
        bounds = [
            fmean(paid) + math.sqrt(math.log(made ** (c * c)) / len(paid)) if paid else math.inf
            for paid in history
        ]
        yield history, bounds
        if row is not None:
            arm = bounds.index(max(bounds))
            history[arm].append(row[arm])


def oracle(payouts: Any, c: float) -> tuple[list[int], list[float]]:
    *before, last = (bounds for _, bounds in played(payouts, c))
    return [bounds.index(max(bounds)) for bounds in before], last


def has_fragile_tie(payouts: Any, c: float) -> bool:
    """Only arms that paid the same, in the same order, are sure to get the same bound."""
    return any(
        max(bounds) - bound < 2e-5 and paid != history[bounds.index(max(bounds))]
        for history, bounds in played(payouts, c)
        for paid, bound in zip(history, bounds)
    )
