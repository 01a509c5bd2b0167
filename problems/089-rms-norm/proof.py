from typing import Any

import torch

SMALL_INPUTS = [[[[[0.001, 0.0]]], [1, 1], 1e-6]]


def oracle(x: Any, gamma: Any, eps: float) -> Any:
    """PyTorch's own layer."""
    return torch.nn.functional.rms_norm(torch.tensor(x), gamma.shape, torch.tensor(gamma), eps)
