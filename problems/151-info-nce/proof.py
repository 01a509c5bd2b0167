from typing import Any

import torch
from scipy.spatial.distance import cdist
from torch.nn.functional import cross_entropy

SMALL_INPUTS = [
    [[[1], [-1]], [[1], [2]], 0.01, False],
    [[[1], [2]], [[-1], [1]], 0.01, False],
    [[[1], [-2]], [[-1], [-1]], 0.01, True],
]


def oracle(queries: Any, documents: Any, temperature: float, symmetric: bool) -> float:
    """SciPy's cosine distances, and PyTorch's cross-entropy with the row's number as its class."""
    sides = [(queries, documents), (documents, queries)][: 1 + symmetric]
    logits = torch.cat([torch.tensor(1 - cdist(a, b, "cosine")) for a, b in sides]) / temperature
    return cross_entropy(logits, torch.arange(len(queries)).repeat(len(sides))).item()
