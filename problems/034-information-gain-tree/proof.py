import math
from collections import Counter
from fractions import Fraction
from typing import Any

from judge.verify.draw import Draw

Rows = list[tuple[list[str], Any]]

SMALL_INPUTS = [
    [[["a"], ["a"]], [10, 9]],
    [[["a"], ["a"]], ["9", "10"]],
    [[["a"], ["a"], ["a"]], [0, 1, 1]],
    [[["a", "a"], ["b", "b"]], [0, 1]],
    [[["a", "a"], ["a", "b"], ["b", "a"], ["b", "b"]], [1, 0, 0, 1]],
    [[["a", "a"], ["a", "b"], ["b", "c"]], [0, 0, 1]],
    [[["a", "a"], ["b", "a"], ["c", "b"]], [0, 0, 1]],
]


def generate(draw: Draw) -> list[Any]:
    n = draw.count(2, 16)
    columns = [draw.choices("abc"[: draw.randint(2, 3)], k=n) for _ in range(draw.count(1, 4))]
    return [[list(row) for row in zip(*columns)], draw.choices(draw.classes(draw.count(2, 4)), k=n)]


def branches(rows: Rows, feature: int) -> dict[str, Rows]:
    return {x[feature]: [row for row in rows if row[0][feature] == x[feature]] for x, _ in rows}


def label_counts(rows: Rows) -> tuple[int, ...]:
    return tuple(sorted(Counter(label for _, label in rows).values()))


def likelihood(rows: Rows, feature: int) -> Fraction:
    """The labels' exact probability, given their branches. It rises with the gain."""
    groups = branches(rows, feature).values()
    terms = (Fraction(count, len(g)) ** count for g in groups for count in label_counts(g))
    return math.prod(terms, start=Fraction(1))


def best_features(rows: Rows) -> list[int]:
    if len(label_counts(rows)) == 1:
        return []
    scores = {f: likelihood(rows, f) for f in range(len(rows[0][0])) if len(branches(rows, f)) > 1}
    return [f for f, score in scores.items() if score == max(scores.values())]


def grow(rows: Rows) -> dict[str, Any]:
    if not (best := best_features(rows)):
        labels = [label for _, label in rows]
        return {"label": max(sorted(labels), key=labels.count)}
    children = {value: grow(group) for value, group in branches(rows, best[0]).items()}
    return {"feature": best[0], "children": children}


def oracle(X: list[list[str]], y: list[Any]) -> dict[str, Any]:
    return grow(list(zip(X, y)))


def tie_is_safe(rows: Rows, features: list[int]) -> bool:
    """True when the tied gains add the same terms, in an order that cannot matter."""
    if len({tuple(x[f] for x, _ in rows) for f in features}) == 1:
        return True
    mixed = [
        [counts for counts in map(label_counts, branches(rows, f).values()) if len(counts) > 1]
        for f in features
    ]
    kinds = {counts for groups in mixed for counts in groups}
    return len(kinds) <= 1 and all(len(counts) == 2 or len(set(counts)) == 1 for counts in kinds)


def has_fragile_tie(X: list[list[str]], y: list[Any]) -> bool:
    nodes = [list(zip(X, y))]
    for rows in nodes:
        if best := best_features(rows):
            if not tie_is_safe(rows, best):
                return True
            nodes += branches(rows, best[0]).values()
    return False
