import math
from collections import Counter
from itertools import pairwise
from typing import Any

Label = int | str


def gini(labels: list[Label]) -> float:
    return 1 - sum((count / len(labels)) ** 2 for count in Counter(labels).values())


def split_score(column: list[float], y: list[Label], threshold: float) -> float:
    left = [label for value, label in zip(column, y) if value <= threshold]
    right = [label for value, label in zip(column, y) if value > threshold]
    return (len(left) * gini(left) + len(right) * gini(right)) / len(y)


def best_split(X: list[list[float]], y: list[Label]) -> tuple[int, float] | None:
    best, best_score = None, math.inf
    for feature in range(len(X[0])):
        column = [row[feature] for row in X]
        for low, high in pairwise(sorted(set(column))):
            threshold = (low + high) / 2
            score = split_score(column, y, threshold)
            if score < best_score:  # Strictly lower, so the earliest of equal splits stays.
                best, best_score = (feature, threshold), score
    return best


def majority(labels: list[Label]) -> Label:
    return max(sorted(labels), key=labels.count)  # max keeps the first of equals: the smallest.


def build_tree(X: list[list[float]], y: list[Label], max_depth: int) -> dict[str, Any]:
    """Return the decision tree as nested dicts of splits and leaves."""
    split = best_split(X, y)
    if len(set(y)) == 1 or max_depth == 0 or split is None:
        return {"label": majority(y)}
    feature, threshold = split

    def grow(rows: list[int]) -> dict[str, Any]:
        return build_tree([X[i] for i in rows], [y[i] for i in rows], max_depth - 1)

    left = grow([i for i, row in enumerate(X) if row[feature] <= threshold])
    right = grow([i for i, row in enumerate(X) if row[feature] > threshold])
    return {"feature": feature, "threshold": threshold, "left": left, "right": right}
