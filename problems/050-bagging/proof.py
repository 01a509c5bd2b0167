from fractions import Fraction
from itertools import accumulate
from statistics import mean, pvariance
from typing import Any, NamedTuple

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[0], [1], [2]], [0, 1, 0], [[0, 1, 2]], [[0]]],
    [[[0], [0]], [1, 2], [[0, 1]], [[0]]],
    [[[0], [0]], [1, 2], [[0, 0]], [[0]]],
    [[[0], [1], [2], [3]], [0, 2, 3, 5], [[0, 1, 2, 3]], [[1]]],
]


class Split(NamedTuple):
    """Its fields are in the order of the tie rule, so the least split is the best."""

    loss: Fraction
    feature: int
    threshold: Fraction
    sides: tuple[list[Fraction], list[Fraction]]


def exact(values: list[float]) -> list[Fraction]:
    return [Fraction(str(value)) for value in values]


def best_splits(X: list[list[Fraction]], y: list[Fraction]) -> list[Split]:
    """Those that tie for the most variance between the sides, which leaves the least within."""
    splits, n, total = [], len(y), sum(y, Fraction(0))
    for feature in range(len(X[0])):
        values, targets = zip(*sorted((row[feature], t) for row, t in zip(X, y)))
        for cut, running in enumerate(accumulate(targets[:-1]), start=1):
            if values[cut - 1] < values[cut]:
                gain = (n * running - cut * total) ** 2 / (cut * (n - cut))
                sides = list(targets[:cut]), list(targets[cut:])
                splits.append(Split(-gain, feature, (values[cut - 1] + values[cut]) / 2, sides))
    return sorted(split for split in splits if split.loss == min(splits).loss)


def stump_value(ties: list[Split], y: list[Fraction], row: list[Fraction]) -> Fraction:
    side = ties[0].sides[row[ties[0].feature] > ties[0].threshold] if ties else y
    return sum(side, Fraction(0)) / len(side)


def rounding_can_choose(ties: list[Split]) -> bool:
    """A tie is harmless when all targets are equal, and safe when floats hold every figure."""
    sides = [side for split in ties for side in split.sides]
    if len(ties) < 2 or len({t for side in sides for t in side}) == 1:
        return False
    figures = [value for side in sides for value in (*side, mean(side), pvariance(side))]
    return any(2**20 % value.denominator for value in figures)


def generate(draw: Draw) -> list[Any]:
    n, width = draw.count(2, 8), draw.count(1, 2)
    samples = [draw.choices(range(n), k=n) for _ in range(draw.count(1, 4))]
    y = [draw.randint(-4, 9) for _ in range(n)]
    return [draw.matrix(n, width), y, samples, draw.matrix(draw.count(1, 3), width)]


def oracle(
    X: list[list[float]], y: list[float], samples: list[list[int]], X_new: list[list[float]]
) -> list[Any]:
    rows, table = [exact(row) for row in X + X_new], []
    for sample in samples:
        targets = exact([y[i] for i in sample])
        ties = best_splits([rows[i] for i in sample], targets)
        table.append([float(stump_value(ties, targets, row)) for row in rows])
    # No sample holds a new row, so every row is treated alike.
    votes = [[v for v, s in zip(vs, samples) if i not in s] for i, vs in enumerate(zip(*table))]
    means = [mean(values) if values else None for values in votes]
    return [means[len(X) :], means[: len(X)]]


def has_fragile_tie(
    X: list[list[float]], y: list[float], samples: list[list[int]], X_new: list[list[float]]
) -> bool:
    return any(
        rounding_can_choose(best_splits([exact(X[i]) for i in s], exact([y[i] for i in s])))
        for s in samples
    )
