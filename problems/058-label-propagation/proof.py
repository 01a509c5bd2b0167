from typing import Any

import numpy as np
from scipy.spatial.distance import cdist
from scipy.stats import rankdata

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[2 * i] for i in range(30)], [0] + [-1] * 29, 2, 28],
    [[[0], [1], [2]], [1, -1, 0], 2, 1],
    [[[0], [1], [2]], [1, -1, 0], 1, 1],
    [[[1], [1], [5]], [0, -1, 1], 1, 1],
    [[[2], [2]], [0, -1], 1, 1],
    [[[0, 0], [2, 2], [3, 0]], [-1, 0, 1], 1, 1],
    [[[0, 0], [2, 2], [0, 3]], [-1, 1, 0], 1, 1],
]


def generate(draw: Draw) -> list[Any]:
    n_classes = 1 if draw.chance(0.1) else draw.count(2, 3)
    y = [*range(n_classes), *[-1] * draw.count(1, 5)]
    y += draw.choices(range(n_classes), k=draw.count(0, 2))
    draw.shuffle(y)
    X = draw.matrix(len(y), draw.count(1, 3))
    return [X, y, draw.randint(1, min(4, len(y) - 1)), draw.choice([0, 1, 1, 2, 2, 3, 5])]


def count_walks(X: list[list[float]], y: list[int], k: int, n_iterations: int) -> Any:
    """Of the k ** n walks from each row, exactly how many end at each class."""
    distances = cdist(X, X, "sqeuclidean")
    np.fill_diagonal(distances, np.inf)
    links = (rankdata(distances, method="ordinal", axis=1) <= k).astype(int)
    labelled = np.array(y) >= 0
    links[labelled] = k * np.eye(len(y), dtype=int)[labelled]
    ends = np.equal.outer(y, np.arange(max(y) + 1)).astype(int)
    return np.linalg.matrix_power(links.astype(object), n_iterations) @ ends.astype(object)


def oracle(X: list[list[float]], y: list[int], k: int, n_iterations: int) -> list[Any]:
    walks = count_walks(X, y, k, n_iterations)
    labels = np.where(walks.sum(axis=1) > 0, walks.argmax(axis=1), -1)
    return [(walks / k**n_iterations).tolist(), labels.tolist()]


def has_fragile_tie(X: list[list[float]], y: list[int], k: int, n_iterations: int) -> bool:
    """Halves and quarters add up exactly while they fit in 53 bits. Thirds and fifths never do."""
    exact = k.bit_count() == 1 and k**n_iterations <= 2**53
    rows = count_walks(X, y, k, n_iterations).tolist()
    return not exact and any(max(row) > 0 and row.count(max(row)) > 1 for row in rows)
