from typing import Any

import numpy as np
from scipy.spatial.distance import cdist
from scipy.special import expit

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[100]], [[10], [9]], [[1], [2]], False],
    [[[100]], [[-10], [-9]], [[1], [2]], False],
    [[[100]], [[0], [10]], [[1], [2]], True],
    [[[1000]], [[-1000], [0]], [[1], [2]], True],
    [[[100], [-100]], [[10], [9]], [[1], [2]], False],
]


def generate(draw: Draw) -> list[Any]:
    keys, width = draw.count(2, 4), draw.count(1, 4)
    queries = keys if draw.chance(0.4) else draw.count(1, 5)
    Q, K = draw.matrix(queries, width, limit=2), draw.matrix(keys, width, limit=2)
    return [Q, K, draw.matrix(keys, draw.count(1, 3)), draw.chance(0.5)]


def oracle(
    Q: list[list[float]], K: list[list[float]], V: list[list[float]], causal: bool
) -> list[Any]:
    """Take in the keys one at a time, each claiming a share from all those before it."""
    outputs, all_weights = [], []
    for i, scores in enumerate(cdist(Q, K, np.inner) * len(Q[0]) ** -0.5):
        output, weights, log_total = np.zeros(len(V[0])), np.zeros(len(K)), -np.inf
        for j, score in enumerate(scores[: i + 1] if causal else scores):
            share, rest = expit(score - log_total), expit(log_total - score)
            output, weights = rest * output + share * np.array(V[j]), rest * weights
            weights[j], log_total = share, np.logaddexp(log_total, score)
        outputs.append(output.tolist())
        all_weights.append(weights.tolist())
    return [outputs, all_weights]
