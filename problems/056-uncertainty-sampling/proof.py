import math
from fractions import Fraction
from itertools import combinations, pairwise
from typing import Any

from scipy.special import entr

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[1, 0]], [], 1, "entropy"],
    [[[0.5, 0.5], [0.5, 0.5]], [], 1, "margin"],
    [[[0.5, 0.5]], [], 0, "least_confidence"],
]


def generate(draw: Draw) -> list[Any]:
    n, classes, steps = draw.count(2, 7), draw.count(2, 4), draw.choice([4, 8, 10, 20])
    rows: list[list[float]] = []
    for _ in range(n):
        marks = [0, *sorted(draw.choices(range(steps + 1), k=classes - 1)), steps]
        row = [(high - low) / steps for low, high in pairwise(marks)]
        rows.append(list(draw.choice(rows)) if rows and draw.chance(0.15) else row)
    labelled = draw.sample(range(n), draw.randint(0, n // 2))
    strategy = draw.choice(["least_confidence", "margin", "entropy"])
    return [rows, labelled, draw.randint(0, n), strategy]


def exact_uncertainty(row: list[float], strategy: str) -> float:
    """No sorting: the two largest probabilities are the pair with the largest sum."""
    if strategy == "entropy":
        return float(entr(row).sum())
    shares = [Fraction(str(p)) for p in row]
    a, b = max(combinations(shares, 2), key=sum)
    return float(1 - abs(a - b) if strategy == "margin" else min(1 - p for p in shares))


def oracle(
    probabilities: list[list[float]], labelled: list[int], k: int, strategy: str
) -> list[Any]:
    """Ask for one label at a time."""
    values = [exact_uncertainty(row, strategy) for row in probabilities]
    waiting = {i: value for i, value in enumerate(values) if i not in labelled}
    chosen: list[int] = []
    while waiting and len(chosen) < k:
        chosen.append(max(waiting, key=waiting.__getitem__))
        del waiting[chosen[-1]]
    return [values, chosen]


def has_fragile_tie(
    probabilities: list[list[float]], labelled: list[int], k: int, strategy: str
) -> bool:
    """A tie is safe between equal rows, or where nothing is rounded."""
    return any(
        math.isclose(exact_uncertainty(a, strategy), exact_uncertainty(b, strategy), rel_tol=1e-12)
        and a != b
        and (strategy == "entropy" or any(p * 64 % 1 for p in a + b))
        for a, b in combinations(probabilities, 2)
    )
