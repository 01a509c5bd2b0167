from fractions import Fraction
from functools import cache
from statistics import geometric_mean
from typing import Any

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[0], [1], [2]], [[0, 1, 2]], [[[0, 0.5]]], 1, [[1]]],
    [[[0], [0], [1]], [[0, 1, 2]], [[[0, 0.5]]], 1, [[0]]],
    [[[0, 1], [0, 2], [0, 9]], [[0, 1, 2]], [[[0, 0.5]]], 1, [[0, 9]]],
]


def generate(draw: Draw) -> list[Any]:
    n, width, trees = draw.count(3, 9), draw.count(1, 3), draw.count(1, 3)
    max_depth = draw.choice([1, 2, 2, 3] if draw.size > 1 else [1, 2])
    size = draw.randint(max(2, n - 2), n)
    cuts = [
        [[draw.randrange(width), draw.choice([0.25, 0.5, 0.75])] for _ in range(2**max_depth - 1)]
        for _ in range(trees)
    ]
    samples = [draw.sample(range(n), size) for _ in range(trees)]
    return [
        draw.matrix(n, width, 3),
        samples,
        cuts,
        max_depth,
        draw.matrix(draw.count(1, 3), width),
    ]


@cache
def expected_depth(m: int) -> Fraction:
    """The mean depth of m leaves when each split falls in any of the gaps with equal chance."""
    if m == 1:
        return Fraction(0)
    return 1 + Fraction(2, m * (m - 1)) * sum(k * expected_depth(k) for k in range(1, m))


def oracle(
    X: list[list[float]],
    samples: list[list[int]],
    cuts: list[list[Any]],
    max_depth: int,
    X_new: list[list[float]],
) -> list[float]:
    """Sweep the nodes in order, moving all old and new rows down together, in exact fractions."""
    points = [[Fraction(str(value)) for value in row] for row in X + X_new]
    new = range(len(X), len(points))
    by_tree = []
    for sample, tree_cuts in zip(samples, cuts):
        place = dict.fromkeys([*sample, *new], 1)  # Numbered from 1, a node's bits spell its path.
        for node, (feature, u) in enumerate(tree_cuts, start=1):
            values = sorted({points[i][feature] for i in sample if place[i] == node})
            if len(values) > 1:
                for i in [i for i in place if place[i] == node]:
                    share = (points[i][feature] - values[0]) / (values[-1] - values[0])
                    place[i] = 2 * node + (share > Fraction(str(u)))
        leaves = [place[i] for i in sample]
        lengths = [place[i].bit_length() - 1 + expected_depth(leaves.count(place[i])) for i in new]
        by_tree.append([0.5 ** float(h / expected_depth(len(sample))) for h in lengths])
    return [geometric_mean(scores) for scores in zip(*by_tree)]
