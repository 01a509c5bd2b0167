import math
from collections.abc import Callable
from itertools import combinations
from statistics import fmean
from typing import Any

Rows = list[list[float]]

LINKS: dict[str, Callable[[list[float]], float]] = {
    "single": min,
    "complete": max,
    "average": fmean,
}
# Past the statement's sizes, ties are too many to avoid.
MOST_ROWS = 10


def adjust(sampler: Any, X: Rows, linkage: str) -> list[Any]:
    X = [[round(8 * value) / 8 for value in row] for row in X]
    while len(X) <= MOST_ROWS and has_a_tie(X, linkage):
        sampler.choice(X)[:] = [sampler.integer(-80, 80) / 8 for _ in X[0]]
    return [X, linkage]


def has_a_tie(X: Rows, linkage: str) -> bool:
    clusters = [[row] for row in X]
    while len(clusters) > 2:
        (least, i, j), (second, _, _), *_ = sorted(
            (LINKS[linkage]([math.dist(p, q) for p in a for q in b]), i, j)
            for (i, a), (j, b) in combinations(enumerate(clusters), 2)
        )
        if second - least < 0.001:
            return True
        clusters[i] += clusters.pop(j)
    return False


def objection(X: Rows, linkage: str) -> str | None:
    if any(8 * value % 1 for row in X for value in row):
        return "The entries of X must be multiples of 1/8."
    is_tied = len(X) <= MOST_ROWS and has_a_tie(X, linkage)
    return "At some step, two pairs of clusters are equally near, or nearly." if is_tied else None
