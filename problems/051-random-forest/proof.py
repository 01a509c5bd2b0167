from collections import Counter
from fractions import Fraction
from statistics import multimode
from typing import Any

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[0], [0]], [10, 9], [[0, 1]], [[[0]]], 1, [[0]]],
    [[[0], [2]], [0, 1], [[0, 1]], [[[0]]], 1, [[1]]],
    [[[0, 0], [2, 2]], [0, 1], [[0, 1]], [[[1, 0]]], 1, [[0, 2]]],
    [[[0, 0], [0, 2]], [0, 1], [[0, 1]], [[[0]]], 1, [[0, 2]]],
    [
        [[0, 0], [0, 1], [1, 0], [1, 1]],
        [0, 1, 1, 0],
        [[0, 1, 2, 3]],
        [[[0], [1], [1]]],
        2,
        [[0, 1]],
    ],
]


def generate(draw: Draw) -> list[Any]:
    n, width, trees = draw.count(3, 9), draw.count(2, 3), draw.count(1, 3)
    max_depth = draw.choice([1, 2, 2] if draw.size < 5 else [2, 3])
    y = draw.choices(draw.classes(draw.choice([2, 3, 3])), k=n)
    samples = [draw.choices(range(n), k=n) for _ in range(trees)]
    features = [
        [draw.sample(range(width), draw.choice([1, 1, 2])) for _ in range(2**max_depth - 1)]
        for _ in range(trees)
    ]
    X_new = draw.matrix(draw.count(2, 5), width)
    return [draw.matrix(n, width), y, samples, features, max_depth, X_new]


def clashes(side: list[int], y: list[Any]) -> Fraction:
    """A side's size times its impurity, counted as pairs of rows that differ in label."""
    return Fraction(sum(y[a] != y[b] for a in side for b in side), len(side))


def is_exact_in_floats(sides: list[list[int]], y: list[Any]) -> bool:
    ratios = [Fraction(len(sides[0]), sum(map(len, sides)))]
    ratios += [
        Fraction(c, len(side)) for side in sides for c in Counter(y[i] for i in side).values()
    ]
    return all(ratio.denominator.bit_count() == 1 for ratio in ratios)


def sweep(
    rows: list[list[Fraction]], y: list[Any], sample: list[int], features: list[list[int]]
) -> tuple[list[Any], bool]:
    """One tree's labels for the rows after the training rows, and whether a tie was fragile.

    No tree is built: the nodes take turns to move their rows down, in exact fractions.
    """
    place, fragile = [1] * len(rows), False
    for node, allowed in enumerate(features, start=1):
        here, splits = [i for i in sample if place[i] == node], []
        for feature in allowed if len({y[i] for i in here}) > 1 else []:
            values, order = zip(*sorted((rows[i][feature], i) for i in here))
            for cut in (c for c in range(1, len(here)) if values[c - 1] < values[c]):
                sides = [sorted(order[:cut]), sorted(order[cut:])]
                score = clashes(sides[0], y) + clashes(sides[1], y)
                splits.append((score, feature, (values[cut - 1] + values[cut]) / 2, sides))
        if splits:
            score, feature, threshold, best = min(splits)
            ties = [split[3] for split in splits if split[0] == score]
            if score and any(sides != best for sides in ties):
                fragile |= not all(is_exact_in_floats(sides, y) for sides in ties)
            place = [
                2 * p + (r[feature] > threshold) if p == node else p for p, r in zip(place, rows)
            ]
    leaves = [[y[i] for i in sample if place[i] == leaf] for leaf in place[len(y) :]]
    return [min(multimode(labels)) for labels in leaves], fragile


def sweep_all(*args: Any) -> list[tuple[list[Any], bool]]:
    X, y, samples, features, _, X_new = args
    rows = [[Fraction(str(value)) for value in row] for row in X + X_new]
    return [sweep(rows, y, sample, allowed) for sample, allowed in zip(samples, features)]


def oracle(*args: Any) -> list[Any]:
    votes = [labels for labels, _ in sweep_all(*args)]
    return [votes, [min(multimode(labels)) for labels in zip(*votes)]]


def has_fragile_tie(*args: Any) -> bool:
    return any(fragile for _, fragile in sweep_all(*args))
