from typing import Any

import torch
from torch.nn.functional import cross_entropy

SMALL_INPUTS = [[[[[60, -60], [0, 0]]], [[0, 1]]], [[[[1, 0], [0, 0]]], [[0, -100]]]]


def oracle(logits: Any, labels: Any) -> Any:
    """PyTorch's own loss, with the labels rolled and the last one ignored."""
    scores, targets = torch.tensor(logits).mT, torch.tensor(labels).roll(-1, dims=1)
    targets[:, -1] = -100
    losses = cross_entropy(scores, targets, reduction="none")
    return cross_entropy(scores, targets).nan_to_num(), losses[:, :-1]
