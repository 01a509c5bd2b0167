from typing import Any

import numpy as np
from scipy.signal import correlate2d

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[1, 2], [3, 4]], [[1, 2], [0, 0]], 1, 0],
    [[[1, 2], [3, 4]], [[0.5]], 1, 0],
    [[[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[1]], 2, 0],
    [[[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[1, 0], [2, 1]], 2, 0],
    [[[3]], [[2]], 1, 2],
]


def generate(draw: Draw) -> list[Any]:
    height, width = draw.count(1, 5) + draw.chance(0.5), draw.count(1, 5) + draw.chance(0.5)
    padding = draw.choice([0, 0, 0, 1, 1, 2] if draw.size > 2 else [0, 0, 1])
    image = draw.matrix(height, width)
    if draw.chance(0.4):
        image = [[round(pixel) for pixel in row] for row in image]
    rows, columns = (draw.randint(1, min(3, side + 2 * padding)) for side in (height, width))
    return [image, draw.matrix(rows, columns, limit=2), draw.choice([1, 1, 2, 2, 3]), padding]


def oracle(image: list[list[float]], kernel: list[list[float]], stride: int, padding: int) -> Any:
    padded = np.pad(np.array(image, dtype=float), padding)
    return correlate2d(padded, kernel, mode="valid")[::stride, ::stride].tolist()
