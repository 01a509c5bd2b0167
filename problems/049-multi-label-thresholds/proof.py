from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[0.4999999999]], [0.5], [[0]]],
    [[[0]], [0], [[1]]],
    [[[1, 0]], [0.5, 0.5], [[0, 1]]],
]


def generate(draw: Draw) -> list[Any]:
    n, width, steps = draw.count(1, 7), draw.count(1, 4), draw.choice([4, 10])
    thresholds = [draw.randint(0, steps) / steps for _ in range(width)]
    scores = [[draw.randint(0, steps) / steps for _ in range(width)] for _ in range(n)]
    # Mostly right answers, or a whole row would hardly ever match.
    Y = [[int((s >= t) != draw.chance(0.25)) for s, t in zip(row, thresholds)] for row in scores]
    return [scores, thresholds, Y]


def oracle(scores: list[list[float]], thresholds: list[float], Y: list[list[int]]) -> list[Any]:
    """Bin each column at its threshold, then count the rows at a Hamming distance of zero."""
    columns = [np.digitize(column, [t]) for column, t in zip(zip(*scores), thresholds)]
    predictions = np.column_stack(columns)
    distances = cdist(predictions, Y, "hamming").diagonal()
    return [predictions.tolist(), 1 - np.count_nonzero(distances) / len(Y)]
