import math
from typing import Any

SMALL_INPUTS = [
    [[[1], [2], [3]], [[0, 1], [0, 2]], [[1]], [1]],
    [[[1], [3]], [[0, 1], [1, 0]], [[1]], [0]],
    [[[1], [3]], [[0, 1], [1, 1]], [[1]], [0]],
]


def oracle(x: Any, pairs: Any, weight: Any, bias: Any) -> Any:
    """Messages between sets of neighbours, with no adjacency matrix."""
    near = [{node} for node in range(len(x))]
    for i, j in pairs.tolist():
        near[i].add(j)
        near[j].add(i)
    sent = [row @ weight / math.sqrt(len(own)) for row, own in zip(x, near)]
    return [(sum(sent[j] for j in own) / math.sqrt(len(own)) + bias).clip(min=0) for own in near]
