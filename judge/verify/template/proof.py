from typing import Any

from scipy.spatial.distance import cityblock

from judge.verify.draw import Draw


def generate(draw: Draw) -> list[Any]:
    n = draw.count(1, 10)
    return [draw.vector(n), draw.vector(n)]


def oracle(actual: list[float], predicted: list[float]) -> float:
    return float(cityblock(actual, predicted)) / len(actual)
