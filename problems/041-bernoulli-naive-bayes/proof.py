import math
from fractions import Fraction
from typing import Any

from judge.verify.draw import Draw

Bits = list[list[int]]

SMALL_INPUTS = [
    [1, [[1], [1]], [1, 0], [[1]]],
    [1, [[0], [0]], [10, 9], [[1]]],
    [1, [[1]], [3], [[0]]],
    [1e-9, [[0] * 40, [0] * 39 + [1]], [0, 1], [[1] * 40]],
    [1e-9, [[0] * 50], [3], [[1] * 50]],
]


def generate(draw: Draw) -> list[Any]:
    n, width, k = draw.count(3, 10), draw.count(1, 4), draw.count(2, 4)
    classes = range(k) if draw.chance(0.5) else draw.sample([-2, -1, 0, 1, 2, 9, 10], k)
    X, X_new = (
        [draw.choices([0, 1], k=width) for _ in range(rows)] for rows in (n, draw.count(1, 4))
    )
    return [draw.choice([0.1, 0.5, 1, 1, 2]), X, draw.choices(classes, k=n), X_new]


def factors(alpha: float, X: Bits, y: list[int], label: int, new: list[int]) -> list[Fraction]:
    """The prior, then for each feature the smoothed share of the class that agrees with `new`."""
    rows, extra = [row for row, own in zip(X, y) if own == label], Fraction(str(alpha))
    agreeing = [column.count(bit) for column, bit in zip(zip(*rows), new)]
    return [Fraction(len(rows), len(X)), *((a + extra) / (len(rows) + 2 * extra) for a in agreeing)]


def leaders(alpha: float, X: Bits, y: list[int], new: list[int]) -> list[int]:
    joint = {label: math.prod(factors(alpha, X, y, label, new)) for label in set(y)}
    return [label for label in joint if joint[label] == max(joint.values())]


def oracle(alpha: float, X: Bits, y: list[int], X_new: Bits) -> dict[str, Any]:
    """Exact products, with no logarithms."""
    classes = sorted(set(y))
    table = [[float(f) for f in factors(alpha, X, y, c, [1] * len(X[0]))] for c in classes]
    return {
        "classes": classes,
        "class_prior": [row[0] for row in table],
        "feature_prob": [row[1:] for row in table],
        "predictions": [min(leaders(alpha, X, y, new)) for new in X_new],
    }


def has_fragile_tie(alpha: float, X: Bits, y: list[int], X_new: Bits) -> bool:
    """A tie is safe only between classes whose every term is the same."""
    return any(
        len({tuple(factors(alpha, X, y, label, new)) for label in leaders(alpha, X, y, new)}) > 1
        for new in X_new
    )
