from fractions import Fraction
from itertools import combinations
from typing import Any

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[1]], [[[50], 0], [[60], 0]]],
    [[[-1000]], [[[1000], 0], [[999], 0]]],
    [[[1000, 1000]], [[[-900, -900], 0], [[-800, -800], 0]]],
    [[[1]], [[[1], 0], [[1], 1e-10]]],
    [[[1]], [[[0], 0], [[1], 0], [[1], 0], [[1], 0]]],
]


def generate(draw: Draw) -> list[Any]:
    features = draw.count(1, 4)
    classes = 1 if draw.chance(0.04) else draw.count(2, 7)
    scale = draw.choice([1, 1, 1, 1, 200])
    models = [
        [[scale * weight for weight in draw.vector(features, limit=3)], draw.number()]
        for _ in range(classes)
    ]
    if draw.chance(0.2):
        models.append(draw.choice(models))
    return [draw.matrix(draw.count(1, 8), features, limit=3), models]


def exact_score(x: list[float], w: list[float], b: float) -> Fraction:
    return sum((Fraction(str(u)) * Fraction(str(v)) for u, v in zip(w, x)), Fraction(str(b)))


def oracle(X: list[list[float]], models: list[tuple[list[float], float]]) -> list[int]:
    """Play every pair of classes against each other in exact fractions, and keep the unbeaten."""
    winners = []
    for x in X:
        scores = [exact_score(x, w, b) for w, b in models]
        classes = range(len(models))
        beaten = {i if scores[i] < scores[j] else j for i, j in combinations(classes, 2)}
        (winner,) = set(classes) - beaten
        winners.append(winner)
    return winners
