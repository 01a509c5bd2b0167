from fractions import Fraction
from typing import Any

import numpy as np

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[], [], 0.5],
    [[[0, 0, 2, 1], [0, 0, 1, 1]], [2, 1], 0.5],
    [[[0, 0, 1, 1], [2, 2, 3, 3]], [2, 1], 0.5],
    [[[0, 0, 1, 1], [2, 2, 3, 3]], [2, 1], 0],
    [[[0, 0, 1, 1], [1, 0, 2, 1]], [2, 1], 0],
    [[[0, 0, 1, 1], [3, 0, 4, 1]], [1, 2], 0.25],
    [[[0, 0, 2, 1], [1, 0, 3, 1], [2, 0, 4, 1]], [3, 2, 1], 0.25],
    [[[0, 0, 1, 1], [5, 0, 6, 1], [0, 0, 1, 1]], [3, 2, 1], 0.5],
    [[[0, 0, 1, 1], [0, 0, 1, 1], [0, 0, 1, 1]], [3, 2, 1], 0.5],
    [[[0, 0, 2, 2], [1, 1, 3, 3]], [2, 1], 0.125],
    [[[0, 0, 0.5, 0.5], [0, 0, 0.5, 0.5]], [1, 2], 0.75],
]


def generate(draw: Draw) -> list[Any]:
    unit, reach = draw.choice([1, 1, 1, 0.5]), draw.choice([1, 1, 2, 4])
    boxes = []
    for _ in range(draw.count(2, 8)):
        x, y = draw.randint(-1, reach), draw.randint(0, reach)
        corners = [x, y, x + draw.randint(1, 4), y + draw.randint(1, 4)]
        boxes.append([corner * unit for corner in corners])
    scores = [draw.choice([-1, 0, 0.2, 0.5, 0.6, 0.8, 0.9]) for _ in boxes]
    return [boxes, scores, draw.choice([0, 0.125, 0.25, 0.25, 0.3, 0.5, 0.5, 0.75, 1])]


def oracle(boxes: list[list[float]], scores: list[float], threshold: float) -> list[int]:
    """Cut the plane into cells along every edge, and measure overlaps as sets of cells."""
    xs, ys = (sorted({edge for box in boxes for edge in box[axis::2]}) for axis in (0, 1))
    cells = np.outer(np.diff(xs), np.diff(ys))
    covers = np.zeros((len(boxes), *cells.shape), dtype=bool)
    for cover, (x1, y1, x2, y2) in zip(covers, boxes):
        cover[xs.index(x1) : xs.index(x2), ys.index(y1) : ys.index(y2)] = True

    def overlap(i: int, j: int) -> Fraction:
        both, either = cells[covers[i] & covers[j]].sum(), cells[covers[i] | covers[j]].sum()
        return Fraction(float(both)) / Fraction(float(either))

    waiting, kept = list(range(len(boxes))), []
    while waiting:
        best = max(waiting, key=scores.__getitem__)
        kept.append(best)
        waiting = [i for i in waiting if i != best and overlap(i, best) <= Fraction(str(threshold))]
    return kept
