from typing import Any

import torch
from torch.nn import init

DRAWS = 10000
RANKS = [0, 99, 999, 2999, 4999, 6999, 8999, 9899, -1]
FILLERS = {
    ("he", "normal"): init.kaiming_normal_,
    ("he", "uniform"): init.kaiming_uniform_,
    ("xavier", "normal"): init.xavier_normal_,
    ("xavier", "uniform"): init.xavier_uniform_,
}
# Each kind of layer, wide and narrow, so that every mistake shows all that it does.
SMALL_INPUTS = [
    [sizes, *choice]
    for sizes in ([8, 30], [30, 8], [8, 30, 2], [30, 8, 3, 3])
    for choice in FILLERS
]


def oracle(sizes: Any, scheme: str, distribution: str) -> dict[str, Any]:
    """One right answer, for the checker to accept, from PyTorch's own functions."""
    generator = torch.Generator().manual_seed(0)
    arrays = torch.empty(DRAWS // sizes.prod() + 1, *sizes)
    for array in arrays:
        FILLERS[scheme, distribution](array, generator=generator)
    draws = arrays.flatten()[:DRAWS].sort().values
    return {
        "returned_shape": sizes,
        "mean_square": draws.square().mean(),
        "distinct": len(draws.unique()),
        "ranked": draws[RANKS],
    }
