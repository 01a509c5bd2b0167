import math
from collections import Counter
from itertools import pairwise

Label = int | str


def gini(labels: list[Label]) -> float:
    return 1 - sum((count / len(labels)) ** 2 for count in Counter(labels).values())


def split_score(column: list[float], y: list[Label], threshold: float) -> float:
    left = [label for value, label in zip(column, y) if value <= threshold]
    right = [label for value, label in zip(column, y) if value > threshold]
    return (len(left) * gini(left) + len(right) * gini(right)) / len(y)


def best_split(X: list[list[float]], y: list[Label]) -> tuple[int, float] | None:
    """Return the feature and threshold of the best split, or None if no split exists."""
    best, best_score = None, math.inf
    for feature in range(len(X[0])):
        column = [row[feature] for row in X]
        for low, high in pairwise(sorted(set(column))):
            threshold = (low + high) / 2
            score = split_score(column, y, threshold)
            if score < best_score:  # Strictly lower, so the earliest of equal splits stays.
                best, best_score = (feature, threshold), score
    return best
