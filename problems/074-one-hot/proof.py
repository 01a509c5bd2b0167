from typing import Any

import torch


def oracle(labels: Any, classes: int) -> Any:
    """PyTorch's own, with an extra first class for "no label" that is then cut off."""
    return torch.nn.functional.one_hot(torch.tensor(labels) + 1, classes + 1)[..., 1:]
