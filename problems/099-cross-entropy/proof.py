from typing import Any

import torch

SMALL_INPUTS = [
    [[[100, -100]], [1]],
    [[[100, 99], [-100, -98]], [0, 1]],
    [[[10, -10]], [1]],
    [[[60, -60]], [1]],
]


def oracle(logits: Any, targets: Any) -> tuple[Any, Any]:
    """PyTorch's own loss, and autograd."""
    logits = torch.tensor(logits, requires_grad=True)
    loss = torch.nn.functional.cross_entropy(logits, torch.tensor(targets))
    return loss, torch.autograd.grad(loss, logits)[0]
