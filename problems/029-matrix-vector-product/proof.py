from typing import Any

import numpy as np

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[1, 2]], [3]],
    [[[2]], [1, 3]],
    [[[1], [2]], [3, 4]],
    [[[1, 2], [3, 4]], [1, 0]],
    [[[1, 2]], [0.5, 0.5]],
    [[[1]], [0.5]],
    [[[0.5]], [1]],
    [[[0.001]], [0.002]],
]


def generate(draw: Draw) -> list[Any]:
    width = draw.count(1, 5)
    A = draw.matrix(width if draw.chance(0.3) else draw.count(1, 5), width)
    if draw.chance(0.3):
        A = [[round(a) for a in row] for row in A]
    return [A, draw.vector(width if draw.chance(0.8) else draw.randint(1, width + 1))]


def oracle(A: list[list[float]], v: list[float]) -> Any:
    try:
        return np.matmul(A, v).tolist()
    except ValueError:
        return None
