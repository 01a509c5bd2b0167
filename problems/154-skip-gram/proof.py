from typing import Any

import torch
from torch.nn.functional import binary_cross_entropy_with_logits

SMALL_INPUTS = [
    [[[3, 3]], [[3, 3]], [0], [0], [[0]]],
    [[[-3, 3, 3]], [[-3, 3, 2]], [0], [0], [[0]]],
]


def oracle(V: Any, U: Any, centres: Any, contexts: Any, negatives: Any) -> Any:
    """As a logistic regression on the table of all scores, with gradients by autograd."""
    V, U = (torch.tensor(table, requires_grad=True) for table in (V, U))
    words = torch.column_stack([torch.tensor(contexts), torch.tensor(negatives)])
    logits = (V @ U.T)[torch.tensor(centres)].gather(1, words)
    is_real = torch.zeros_like(logits)
    is_real[:, 0] = 1
    loss = binary_cross_entropy_with_logits(logits, is_real, reduction="sum") / len(centres)
    return loss.item(), *torch.autograd.grad(loss, (V, U))
