from typing import Any

import torch


def oracle(x: Any, weight: Any, dy: Any, stride: int, padding: int) -> Any:
    """Autograd, through PyTorch's own convolution."""
    leaves = [torch.tensor(array, requires_grad=True) for array in (x, weight, weight[:, 0, 0, 0])]
    y = torch.nn.functional.conv2d(leaves[0], leaves[1], leaves[2], stride, padding)
    return torch.autograd.grad(y, leaves, torch.tensor(dy))
