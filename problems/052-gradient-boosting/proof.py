from fractions import Fraction
from itertools import accumulate
from statistics import mean, pvariance
from typing import Any, NamedTuple

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[0], [1], [2]], [0, 3, 0], 1, 1, [[0]]],
    [[[0], [0]], [1, 2], 1, 0.5, [[0]]],
    [[[0], [2]], [0, 2], 3, 1, [[1]]],
    [[[0], [1], [2], [3]], [0, 2, 3, 5], 1, 1, [[1]]],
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
    n, width = draw.count(2, 7), draw.count(1, 2)
    y = [draw.randint(-4, 9) for _ in range(n)]
    rounds, lr = draw.choice([0, 1, 1, 2, 2, 2, 3]), draw.choice([0.1, 0.25, 0.5, 0.5, 1])
    return [draw.matrix(n, width), y, rounds, lr, draw.matrix(draw.count(1, 3), width)]


def boost(
    X: list[list[float]], y: list[float], rounds: int, lr: float, X_new: list[list[float]]
) -> tuple[list[Fraction], list[Fraction], bool]:
    """Exact predictions and losses, and whether any round held a fragile tie."""
    rows, targets, rate = [exact(row) for row in X + X_new], exact(y), Fraction(str(lr))
    model, loss = [mean(targets)] * len(rows), pvariance(targets)
    losses, fragile = [], False
    for _ in range(rounds):
        residuals = [t - f for t, f in zip(targets, model)]
        ties = best_splits(rows[: len(X)], residuals)
        steps = [stump_value(ties, residuals, row) for row in rows]
        model = [f + rate * step for f, step in zip(model, steps)]
        # A stump is a projection of the residuals, so the fall in the loss has a closed form.
        loss -= rate * (2 - rate) * mean(step**2 for step in steps[: len(X)])
        losses.append(loss)
        fragile |= rounding_can_choose(ties)
    return model[len(X) :], losses, fragile


def oracle(*args: Any) -> list[list[float]]:
    predictions, losses, _ = boost(*args)
    return [[float(p) for p in predictions], [float(loss) for loss in losses]]


def has_fragile_tie(*args: Any) -> bool:
    return boost(*args)[2]
