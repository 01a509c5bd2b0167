from typing import Any

import numpy as np
import torch

SMALL_INPUTS = [
    [[[0.5], [2.5], [-1.5]], [1], 3, [[1], [2], [1]]],
    [[[2], [-2]], [1], 2, [[1], [2]]],
]


def oracle(x: Any, scale: Any, limit: int, dy: Any) -> dict[str, Any]:
    """Plain autograd, with the rounding added as a constant."""
    x, scale = (torch.tensor(each, requires_grad=True) for each in (x, scale))
    steps = x / scale
    clamped = torch.where(steps.abs() > limit, limit * steps.sign(), steps)
    y = scale * (clamped + (clamped.round() - clamped).detach())
    y.backward(torch.tensor(dy))
    return {"y": y, "dx": x.grad, "dscale": scale.grad}


def has_fragile_tie(x: Any, scale: Any, limit: int, dy: Any) -> bool:
    """At a half or at the limit, only a division by a power of two is sure to be exact."""
    steps = abs(x / scale)
    on_a_border = (abs(steps % 1 - 0.5) < 1e-4) | (abs(steps - limit) < 1e-4)
    return bool((on_a_border & (steps < limit + 0.25) & (np.frexp(scale)[0] != 0.5)).any())
