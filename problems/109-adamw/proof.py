from typing import Any

import torch


def oracle(weight: Any, bias: Any, dweights: Any, dbiases: Any, *settings: float) -> dict[str, Any]:
    """PyTorch's own optimiser, with the bias in a group that doesn't decay."""
    lr, beta1, beta2, eps, weight_decay = map(float, settings)
    weight, bias = torch.tensor(weight), torch.tensor(bias)
    groups = [{"params": [weight]}, {"params": [bias], "weight_decay": 0}]
    optimizer = torch.optim.AdamW(groups, lr, (beta1, beta2), eps, weight_decay)
    for grads in zip(dweights, dbiases):
        weight.grad, bias.grad = map(torch.tensor, grads)
        optimizer.step()
    return {"new_weight": weight, "new_bias": bias}
