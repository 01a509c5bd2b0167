import math
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

Label = int | str
Example = tuple[list[float], Label]
Tree = Callable[[list[float]], Label]


def majority(labels: list[Label]) -> Label:
    return max(sorted(labels), key=labels.count)  # max keeps the first of equals: the smallest.


def gini(side: list[Example]) -> float:
    counts = Counter(label for _, label in side)
    return 1 - sum((count / len(side)) ** 2 for count in counts.values())


def divide(data: list[Example], feature: int, threshold: float) -> list[list[Example]]:
    left = [(row, label) for row, label in data if row[feature] <= threshold]
    right = [(row, label) for row, label in data if row[feature] > threshold]
    return [left, right]


def best_split(data: list[Example], allowed: list[int]) -> tuple[int, float] | None:
    best, best_score = None, math.inf
    for feature in sorted(allowed):
        for low, high in pairwise(sorted({row[feature] for row, _ in data})):
            threshold = (low + high) / 2
            score = sum(len(side) * gini(side) for side in divide(data, feature, threshold))
            if score < best_score:  # Strictly lower, so the earliest of equal splits stays.
                best, best_score = (feature, threshold), score
    return best


def grow(data: list[Example], allowed: list[list[int]], node: int, levels: int) -> Tree:
    # A pure node needs no check of its own: every leaf below it has the same label.
    split = best_split(data, allowed[node]) if levels else None
    if split is None:
        return lambda row: majority([label for _, label in data])
    feature, threshold = split
    left_data, right_data = divide(data, feature, threshold)
    left = grow(left_data, allowed, 2 * node + 1, levels - 1)
    right = grow(right_data, allowed, 2 * node + 2, levels - 1)
    return lambda row: left(row) if row[feature] <= threshold else right(row)


def random_forest(
    X: list[list[float]],
    y: list[Label],
    samples: list[list[int]],
    features: list[list[list[int]]],
    max_depth: int,
    X_new: list[list[float]],
) -> tuple[list[list[Label]], list[Label]]:
    """Return each tree's labels for X_new, and the forest's label for each row of X_new."""
    votes = []
    for sample, allowed in zip(samples, features):
        tree = grow([(X[i], y[i]) for i in sample], allowed, 0, max_depth)
        votes.append([tree(row) for row in X_new])
    return votes, [majority(list(labels)) for labels in zip(*votes)]
