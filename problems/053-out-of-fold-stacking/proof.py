from fractions import Fraction
from heapq import nsmallest
from statistics import fmean, linear_regression
from typing import Any

import numpy as np

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[0, 1], [1, 2], [0, 1], 3, 1, [0]],
    [[2, 1, 0], [5, 1, 2], [0, 1, 0], 1, 1, [0.5]],
]


def generate(draw: Draw) -> list[Any]:
    n = draw.count(3, 8)
    names = draw.sample(range(4), draw.choice([2, 2, 3]))
    folds = names + draw.choices(names, k=n - len(names))
    draw.shuffle(folds)
    ys = [draw.randint(-4, 9) for _ in range(n)]
    k, alpha = draw.choice([1, 1, 2, 2, 3]), draw.choice([0.5, 1, 2, 3])
    return [draw.vector(n), ys, folds, k, alpha, draw.vector(draw.count(1, 3))]


def oracle(
    xs: list[float], ys: list[float], folds: list[int], k: int, alpha: float, xs_new: list[float]
) -> list[Any]:
    """The library's line, exact distances, and the penalty as two more rows of least squares."""

    def base_predictions(query: float, fold: int | None) -> list[float]:
        rows = [i for i in range(len(xs)) if folds[i] != fold]
        x, y = [xs[i] for i in rows], [ys[i] for i in rows]
        slope, intercept = linear_regression(x, y) if len(set(x)) > 1 else (0, fmean(y))
        gaps = [((Fraction(str(xs[i])) - Fraction(str(query))) ** 2, i) for i in rows]
        return [slope * query + intercept, fmean(ys[i] for _, i in nsmallest(k, gaps))]

    Z = [base_predictions(x, fold) for x, fold in zip(xs, folds)]
    weights = np.linalg.lstsq(np.vstack([Z, alpha**0.5 * np.eye(2)]), [*ys, 0, 0])[0]
    return [Z, weights.tolist(), [weights @ base_predictions(x, None) for x in xs_new]]
