from typing import Any

import torch


def oracle(x: Any, weight: Any, bias: Any, stride: int, padding: int, dilation: int) -> Any:
    """PyTorch's own function."""
    x, weight, bias = map(torch.tensor, (x, weight, bias))
    return torch.nn.functional.conv2d(x, weight, bias, stride, padding, dilation)
