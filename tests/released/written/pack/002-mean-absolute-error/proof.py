from typing import Any

from scipy.spatial.distance import cityblock

from judge.verify.draw import Draw

SMALL_INPUTS = [[[1, 1], [0, 2]]]


def generate(draw: Draw) -> list[Any]:
    n = draw.count(1, 10)
    return [draw.vector(n), draw.vector(n)]


def oracle(actual: list[float], predicted: list[float]) -> float:
    return float(cityblock(actual, predicted)) / len(actual)


def has_fragile_tie(actual: list[float], predicted: list[float]) -> bool:
    return len(actual) > 8 and actual[0] == predicted[0]
