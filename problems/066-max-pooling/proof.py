from typing import Any

import numpy as np
from scipy.ndimage import maximum_filter

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[-5000]], 1, 1],
    [[[-3, -2], [-4, -5]], 2, 1],
    [[[1, 0, 2], [0, 0, 0], [3, 0, 4]], 1, 2],
    [[[1, 0, 0], [0, 2, 0], [0, 0, 3]], 3, 1],
]


def generate(draw: Draw) -> list[Any]:
    size = draw.choice([1, 2, 2, 2] if draw.size <= 2 else [1, 2, 2, 3, 3])
    image = draw.matrix(size + draw.count(0, 4), size + draw.count(0, 5), limit=9)
    if draw.chance(0.2):
        image = [[-abs(value) for value in row] for row in image]
    return [image, size, draw.choice([1, 1, 2, 2, 3])]


def oracle(image: list[list[float]], size: int, stride: int) -> Any:
    """SciPy centres a window on every pixel. One that overhangs an edge comes out infinite."""
    filtered = maximum_filter(np.array(image, dtype=float), size, mode="constant", cval=np.inf)
    whole = np.isfinite(filtered)
    return filtered[whole.any(axis=1)][:, whole.any(axis=0)][::stride, ::stride].tolist()
