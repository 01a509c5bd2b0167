import math
from fractions import Fraction
from typing import Any

from judge.verify.draw import Draw


def generate(draw: Draw) -> list[Any]:
    rows, features = draw.randint(2, 7), draw.randint(1, 2)
    X = [[draw.randint(-2, 3) for _ in range(features)] for _ in range(rows)]
    return [X, draw.choices([-1, 1], k=rows), draw.randint(1, 4)]


def oracle(X: Any, y: Any, rounds: int) -> list[Any]:
    """In exact fractions, with no exp: the wrong rows are given half of all the weight."""
    stumps = {
        (j, t, s): [(s if x > t else -s) != label for x, label in zip(column, y.tolist())]
        for j, column in enumerate(X.T.tolist())
        for t in sorted(set(column))
        for s in (1, -1)
    }
    weights, chosen = [Fraction(1, len(y))] * len(y), []
    for _ in range(rounds):
        errors = {s: sum(w for w, bad in zip(weights, wrong) if bad) for s, wrong in stumps.items()}
        least = min(errors.values())
        stump, error = next(pair for pair in errors.items() if pair[1] - least <= 1e-9)
        chosen.append((*stump, math.atanh(1 - 2 * max(error, 1e-6))))
        if error:
            shares = [error if bad else 1 - error for bad in stumps[stump]]
            weights = [weight / share / 2 for weight, share in zip(weights, shares)]
    return list(zip(*chosen))
