from fractions import Fraction
from itertools import combinations
from typing import Any

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[999000.01, 999000.04, 999000.05], [999000.1, 999000.3, 999000.9]],
    [[999000.01, 999000.04], [0, 3]],
    [[2], [3]],
    [[3, 3], [0, 5]],
    [[2, 2, 2], [0, 1, 5]],
    [[0, 1], [2, 2]],
    [[0, 1, 2], [1, 4, 1]],
    [[1, 3, 1], [0, 2, 5]],
    [[0, 0, 1, 3], [1, 1, 4, 2]],
    [[0, 0.0002], [1, 2]],
    [[2000, 2001, 2003], [1, 2, 2]],
]


def generate(draw: Draw) -> list[Any]:
    n = draw.count(2, 12)
    xs, ys = draw.vector(n), draw.vector(n)
    if draw.chance(0.15):
        xs = [draw.randint(-4, 4)] * n
    if draw.chance(0.3):
        return [[round(x) for x in xs], [round(y) for y in ys]]
    return [xs, ys]


def oracle(xs: list[float], ys: list[float]) -> list[float]:
    """Averages the slopes between all pairs of points, each weighted by its run squared."""
    points = [(Fraction(x), Fraction(y)) for x, y in zip(xs, ys)]
    steps = [(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in combinations(points, 2) if x1 != x2]
    total_weight = sum(run**2 for run, _ in steps)
    slope = sum(rise / run * run**2 / total_weight for run, rise in steps)
    intercept = sum(y - slope * x for x, y in points) / len(points)
    return [float(slope), float(intercept)]
