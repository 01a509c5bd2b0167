from typing import Any

import numpy as np

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[10], [9]]],
    [[["9"], ["10"]]],
    [[["a"], ["Z"]]],
    [[["b"], ["C"]]],
    [[[-1], [-2]]],
    [[[0], [2], [2], [1], [1]]],
    [[[1], [3], [3], [2], [2]]],
    [[[2], [1], [1], [2]]],
    [[[0], [1], [2], [2]]],
    [[["b"], ["aa"]]],
    [[[0], [-1]]],
]


def generate(draw: Draw) -> list[Any]:
    classes = draw.classes(draw.choice([2, 3, 3, 4]))
    models, examples = draw.count(1, 9), draw.count(1, 6)
    return [[draw.choices(classes, k=examples) for _ in range(models)]]


def oracle(predictions: list[list[Any]]) -> list[Any]:
    """Add up one-hot ballots, whose positions are the labels in sorted order."""
    labels, codes = np.unique(predictions, return_inverse=True)
    ballots = np.eye(len(labels))[codes.reshape(len(predictions), -1)]
    return [label.item() for label in labels[ballots.sum(axis=0).argmax(axis=1)]]
