from itertools import product
from typing import Any

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[1]],
    [[1, 1.0]],
    [[0, 1, 1.0]],
    [["a", "A"]],
    [["b", "B", "b"]],
    [[0.2, 0.7]],
    [["1", "1.0"]],
]


def generate(draw: Draw) -> list[Any]:
    if draw.chance(0.04):
        return [[]]
    count = draw.count(2, 6)
    classes = draw.vector(count, limit=2) if draw.chance(0.25) else draw.classes(count)
    return [draw.choices(classes, k=draw.count(2, 20))]


def oracle(labels: list[Any]) -> float:
    """The chance that two labels, drawn with replacement, differ."""
    differ = [a != b for a, b in product(labels, repeat=2)]
    return sum(differ) / len(differ) if differ else 0
