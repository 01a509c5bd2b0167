from itertools import combinations
from statistics import fmean
from typing import Any

from scipy.special import log_softmax

SMALL_INPUTS = [
    [[[[-50], [50]]], [[[True], [True]]], [[1, 2]]],
    [[[[1], [0]], [[1], [2]]], [[[True], [True]]] * 2, [[1, 2], [1, 1]]],
]


def oracle(scores: Any, mask: Any, ranks: Any) -> Any:
    """A pair at a time, as a softmax over two classes."""
    rewards = [[row[real][-1] for row, real in zip(*prompt)] for prompt in zip(scores, mask)]
    means = []
    for prompt in zip(ranks, rewards):
        pairs = combinations(sorted(zip(*prompt)), 2)
        if losses := [-log_softmax([a, b])[0] for (i, a), (j, b) in pairs if i != j]:
            means.append(fmean(losses))
    return fmean(means or [0]), rewards
