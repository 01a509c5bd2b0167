from fractions import Fraction
from itertools import combinations
from typing import Any

import numpy as np

from judge.verify.draw import Draw

TRIALS = 500


def generate(draw: Draw) -> list[Any]:
    rows, labels = draw.randint(2, 8), draw.sample(range(4), draw.randint(1, 3))
    return [draw.choices(labels, k=rows), draw.randint(1, rows - 1)]


def oracle(y: Any, test_size: int) -> dict[str, Any]:
    """Hands out the places one at a time, and draws from lists of all the possible choices."""
    groups = [np.flatnonzero(y == label) for label in np.unique(y)]
    owed = [Fraction(test_size * len(group), len(y)) for group in groups]
    places = [0] * len(groups)
    for _ in range(test_size):
        places[max(range(len(groups)), key=lambda c: (owed[c] - places[c], c))] += 1
    rng, splits = np.random.default_rng(0), np.zeros((TRIALS, len(y)), int)
    for group, count in zip(groups, places):
        choices = [np.isin(np.arange(len(y)), each) for each in combinations(group, count)]
        splits += rng.choice(choices, TRIALS)
    return {
        "shape": splits.shape,
        "first": splits[0],
        "fewest": places,
        "most": places,
        "together": splits.T @ splits,
    }
