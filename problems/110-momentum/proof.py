from typing import Any

import torch


def oracle(w: Any, velocity: Any, grad: Any, *settings: Any) -> tuple[Any, Any]:
    """PyTorch's own optimiser. It keeps no velocity for a momentum of 0, so that is made tiny."""
    lr, momentum, weight_decay, nesterov = settings
    w = torch.tensor(w)
    w.grad = torch.tensor(grad)
    optimizer = torch.optim.SGD(
        [w], lr, momentum or 1e-30, weight_decay=weight_decay, nesterov=bool(nesterov)
    )
    optimizer.state[w]["momentum_buffer"] = torch.tensor(velocity)
    optimizer.step()
    return w, optimizer.state[w]["momentum_buffer"]
