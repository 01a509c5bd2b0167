import math
from collections import Counter
from typing import Any

Label = int | str


def entropy(labels: list[Label]) -> float:
    shares = [count / len(labels) for count in Counter(labels).values()]
    return -sum(p * math.log2(p) for p in shares)


def branches(X: list[list[str]], feature: int) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {}
    for i, row in enumerate(X):
        groups.setdefault(row[feature], []).append(i)
    return groups


def remaining_entropy(X: list[list[str]], y: list[Label], feature: int) -> float:
    groups = branches(X, feature).values()
    return sum(len(rows) * entropy([y[i] for i in rows]) for rows in groups)


def id3_tree(X: list[list[str]], y: list[Label]) -> dict[str, Any]:
    """Return the root node of the tree."""
    candidates = [f for f, column in enumerate(zip(*X)) if len(set(column)) > 1]
    if len(set(y)) == 1 or not candidates:
        return {"label": max(sorted(set(y)), key=y.count)}
    # The highest gain leaves the least entropy, and min keeps the first of equals.
    best = min(candidates, key=lambda f: remaining_entropy(X, y, f))
    children = {
        value: id3_tree([X[i] for i in rows], [y[i] for i in rows])
        for value, rows in branches(X, best).items()
    }
    return {"feature": best, "children": children}
