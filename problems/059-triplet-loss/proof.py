from typing import Any

import numpy as np

from judge.verify.draw import Draw


def generate(draw: Draw) -> list[Any]:
    rows, width = draw.count(1, 6), draw.count(1, 4)
    anchors, positives, negatives = (draw.matrix(rows, width, limit=3) for _ in range(3))
    return [anchors, positives, negatives, draw.choice([0, 0.2, 0.5, 1, 2, 5])]


def oracle(
    anchors: list[list[float]],
    positives: list[list[float]],
    negatives: list[list[float]],
    margin: float,
) -> float:
    """No distances: a hinge on the anchor's side of the plane halfway between p and n."""
    a, p, n = np.array(anchors), np.array(positives), np.array(negatives)
    lead = np.einsum("ij,ij->i", p - n, 2 * a - p - n)
    return float(margin - np.minimum(lead, margin).mean())
