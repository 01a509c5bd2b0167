from typing import Any

import torch

SMALL_INPUTS = [[[[0, 0]], 1], [[[[1, 2], [-2, 1]], [3]], 1]]


def oracle(grads: list[Any], max_norm: float) -> tuple[Any, Any]:
    """PyTorch's own function. Its epsilon of 1e-6 is well within the tolerance."""
    params = [torch.tensor(grad) for grad in grads]
    for param in params:
        param.grad = param.clone()
    norm = torch.nn.utils.clip_grad_norm_(params, max_norm)
    return [param.grad for param in params], norm
