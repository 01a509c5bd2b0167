from typing import Any

import numpy as np
import torch
from torch.nn import functional

SMALL_INPUTS = [
    [[[1]], [0], [[[1]], [[1], [-1]]], [[-1], [0, 0]]],
    [
        [[2, 2, 2, 2]],
        [1],
        [[[1] * 4] * 4, [[1] * 4] * 4, [[1] * 4, [-1] * 4]],
        [[1] * 4, [1] * 4, [0, 0]],
    ],
]


def oracle(x: Any, targets: Any, weights: list[Any], biases: list[Any]) -> tuple[Any, Any, Any]:
    """Autograd."""
    weights, biases = (
        [torch.tensor(each, requires_grad=True) for each in group] for group in (weights, biases)
    )
    h = torch.tensor(x)
    for weight, bias in zip(weights, biases):
        logits = functional.linear(h, weight, bias)
        h = logits.relu()
    loss = functional.cross_entropy(logits, torch.tensor(targets))
    loss.backward()
    return loss, [each.grad for each in weights], [each.grad for each in biases]


def has_fragile_tie(x: Any, targets: Any, weights: list[Any], biases: list[Any]) -> bool:
    """Whether inexact terms cancel in front of a ReLU, so that rounding opens or shuts it."""
    if all((each * 4 % 1 == 0).all() for each in (x, *weights, *biases)):
        return False
    for weight, bias in zip(weights[:-1], biases):
        z = x @ weight.T + bias
        if (abs(z) < 1e-4 * (abs(x) @ abs(weight.T) + abs(bias))).any():
            return True
        x = np.maximum(z, 0)
    return False
