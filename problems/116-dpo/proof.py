from typing import Any

import torch

SMALL_INPUTS = [[[[-20] * 3], [[0] * 3], [[True] * 3], [[0] * 3], [[-20] * 3], [[True] * 3], 1]]


def oracle(*args: Any) -> Any:
    """As a choice between two classes, whose logits are the rewards."""
    *arrays, beta = args
    rewards = torch.tensor(
        [
            [beta * (own[mask].sum() - ref[mask].sum()) for own, ref, mask in zip(*answers)]
            for answers in (arrays[:3], arrays[3:])
        ],
        dtype=torch.float64,
    )
    first = torch.zeros(rewards.shape[1], dtype=torch.int64)
    return torch.nn.functional.cross_entropy(rewards.T, first), *rewards
