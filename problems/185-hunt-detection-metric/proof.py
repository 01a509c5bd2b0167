from fractions import Fraction
from typing import Any

SQUARE, FAR = [1, 1, 1, 1], [1, 4, 1, 1]
CHAIN = [[0, 1, 4, 1], [1, 1, 4, 1], [2, 1, 4, 1]]
SMALL_INPUTS = [
    [[[0, 0, 1, [3, 3, 1, 1]]], [[0, 0, SQUARE]]],
    [[[0, 0, 1, [0, 4, 1, 1]]], [[0, 0, [2, 2, 1, 1]], [0, 0, [4, 4, 1, 1]]]],
    [[[0, 0, 1, box] for box in CHAIN], [[0, 0, CHAIN[0]], [0, 0, CHAIN[2]]]],
    [[[0, 0, 1, box] for box in CHAIN], [[0, 0, CHAIN[2]]]],
    [[[0, 0, 1, SQUARE], [1, 0, 0, SQUARE]], [[1, 0, SQUARE]]],
    [[[0, 0, 1, FAR], [0, 0, 0, SQUARE], [1, 0, 0, FAR]], [[0, 0, SQUARE], [1, 0, FAR]]],
    [[[0, 0, 1, SQUARE], [0, 0, 1, FAR], [1, 0, 0, FAR]], [[0, 0, SQUARE], [1, 0, FAR]]],
]


def overlap(a: list[int], b: list[int]) -> Fraction:
    ours, theirs = (
        {(x + i, y + j) for i in range(width) for j in range(height)}
        for x, y, width, height in (a, b)
    )
    return Fraction(len(ours & theirs), len(ours | theirs))


def oracle(detections: list[Any], objects: list[Any]) -> tuple[list[float], float]:
    """Overlaps by counting cells, and the best precision at each level of recall, in fractions."""
    by_class = []
    for label in sorted({each[1] for each in objects}):
        waiting = [each for each in detections if each[1] == label]
        free = {i: each for i, each in enumerate(objects) if each[1] == label}
        total, curve = len(free), list[tuple[int, Fraction]]()
        while waiting:
            image, _, _, box = waiting.pop(max(range(len(waiting)), key=lambda i: waiting[i][2]))
            waiting = [d for d in waiting if d[0] != image or 2 * overlap(d[3], box) <= 1]
            offers = [(-overlap(o[2], box), i) for i, o in free.items() if o[0] == image]
            if offers and 2 * min(offers)[0] <= -1:
                del free[min(offers)[1]]
            found = total - len(free)
            curve.append((found, Fraction(found, len(curve) + 1)))
        best = [
            max((precision for found, precision in curve if found >= level), default=Fraction(0))
            for level in range(1, total + 1)
        ]
        by_class.append(float(sum(best) / total))
    return by_class, sum(by_class) / len(by_class)
