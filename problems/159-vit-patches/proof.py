from typing import Any

import torch
from torch.nn import functional


def oracle(images: Any, patch: int, *arrays: Any) -> dict[str, Any]:
    """PyTorch's unfold, and a convolution whose stride is its kernel's size."""
    images, weight, bias, cls, positions = map(torch.tensor, (images, *arrays))
    kernels = weight.T.reshape(len(bias), -1, patch, patch)
    tokens = positions.repeat(len(images), 1, 1)
    tokens[:, 0] += cls
    tokens[:, 1:] += functional.conv2d(images, kernels, bias, stride=patch).flatten(2).mT
    return {"patches": functional.unfold(images, patch, stride=patch).mT, "tokens": tokens}
