from typing import Any

import torch


def oracle(x: Any, weight: Any, dy: Any) -> Any:
    """Autograd, through PyTorch's own layer."""
    leaves = [torch.tensor(each, requires_grad=True) for each in (x, weight, dy[0, 0])]
    return torch.autograd.grad(torch.nn.functional.linear(*leaves), leaves, torch.tensor(dy))
