from collections import Counter
from fractions import Fraction
from typing import Any, NamedTuple

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[1]], [0]],
    [[[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]],
    [[[0], [0], [1], [1], [2], [2], [3], [3]], [0, 1, 0, 1, 0, 1, 0, 1]],
    [[[0], [1e-05]], [0, 1]],
    [[[1], [2], [3]], [0, 0, 0]],
    [[[4], [2], [-2], [1.5], [0.5]], [10, 10, 1, 3, -2]],
    [[[-1.5], [3.5], [-2.5], [-1.5], [-3], [1], [-1.5], [3]], [9, 9, 9, 2, 2, 2, 9, 9]],
    [[[-2], [-1], [2], [-2]], [2, 0, 0, 0]],
    [[[-3, -1], [2, 4], [0, 2], [-5, -3]], [3, 3, -1, 3]],
    [[[-4], [0], [1], [0.75]], [3, 3, 1, 1]],
    [[[4], [-1], [-1]], [-2, -2, -2]],
    [[[0], [1], [2], [3], [4], [5], [6], [7]], [0, 1, 1, 0, 0, 1, 2, 0]],
    [[[0], [1], [2], [3], [4], [5], [6], [7]], [0, 1, 2, 0, 0, 2, 2, 0]],
]


class Split(NamedTuple):
    """Its fields are in the order of the tie rule, so the least split is the best."""

    score: Fraction
    feature: int
    threshold: float
    left: list[int]
    right: list[int]


def draw_data(draw: Draw) -> tuple[list[list[float]], list[Any]]:
    classes = draw.classes(draw.choice([2, 2, 3, 4]))
    if draw.chance(0.1):
        # Every row comes once with each of two labels, so all splits tie and gain nothing.
        rows = draw.matrix(draw.choice([1, 2, 4]), draw.count(1, 2))
        return [list(row) for row in rows + rows], sorted(classes[:2] * len(rows))
    n = draw.count(2, 11)
    columns = [draw.vector(n)]
    for _ in range(draw.count(0, 2)):
        constant = [draw.number()] * n
        same_order = [value + draw.size - 3 for value in columns[0]]
        coarse = draw.choices(draw.vector(2), k=n)
        columns.append(draw.choice([constant, same_order, coarse, draw.vector(n), draw.vector(n)]))
    draw.shuffle(columns)
    X = [[round(value, 2) for value in row] for row in zip(*columns)]
    return X, draw.choices(classes, k=n)


def disagreement(side: list[int], y: list[Any]) -> Fraction:
    """Gini impurity as the chance that two rows, drawn with replacement, differ in label."""
    return Fraction(sum(y[a] != y[b] for a in side for b in side), len(side) ** 2)


def all_splits(X: list[list[float]], y: list[Any], rows: list[int]) -> list[Split]:
    splits = []
    for feature in range(len(X[0])):
        ranked = sorted((X[i][feature], i) for i in rows)
        order = [i for _, i in ranked]
        for cut in range(1, len(rows)):
            below, above = ranked[cut - 1][0], ranked[cut][0]
            if below < above:
                left, right = sorted(order[:cut]), sorted(order[cut:])
                total = len(left) * disagreement(left, y) + len(right) * disagreement(right, y)
                threshold = below + (above - below) / 2
                splits.append(Split(total / Fraction(len(rows)), feature, threshold, left, right))
    return splits


def is_exact_in_floats(split: Split, y: list[Any]) -> bool:
    """Whether each weight and share is a number of halves, quarters, eighths and so on."""
    ratios = [Fraction(len(split.left), len(split.left) + len(split.right))]
    for side in (split.left, split.right):
        ratios += [Fraction(count, len(side)) for count in Counter(y[i] for i in side).values()]
    return all(ratio.denominator.bit_count() == 1 for ratio in ratios)


def rounding_can_choose(splits: list[Split], y: list[Any]) -> bool:
    """A tie is safe at score 0, between identical partitions, or when nothing is rounded."""
    best = min(splits)
    rivals = [split for split in splits if split.score == best.score and split.left != best.left]
    if best.score == 0 or not rivals:
        return False
    return not all(is_exact_in_floats(split, y) for split in [best, *rivals])


def generate(draw: Draw) -> list[Any]:
    return list(draw_data(draw))


def oracle(X: list[list[float]], y: list[Any]) -> list[float] | None:
    best = min(all_splits(X, y, list(range(len(X)))), default=None)
    return None if best is None else [best.feature, best.threshold]


def has_fragile_tie(X: list[list[float]], y: list[Any]) -> bool:
    splits = all_splits(X, y, list(range(len(X))))
    return bool(splits) and rounding_can_choose(splits, y)
