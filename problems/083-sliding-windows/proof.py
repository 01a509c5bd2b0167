from typing import Any

import torch


def oracle(series: Any, size: int, stride: int) -> Any:
    """PyTorch's own windows, one value longer, so that each ends in its target."""
    longer = torch.tensor(series).unfold(1, size + 1, stride)
    return longer[..., :-1], longer[..., -1]
