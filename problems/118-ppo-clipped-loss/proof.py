from typing import Any

import torch


def oracle(logps: Any, old_logps: Any, advantages: Any, mask: Any, clip: float) -> Any:
    """The statement's minimum, with autograd for the gradient."""
    logps = torch.tensor(logps, requires_grad=True)
    old_logps, advantages, mask = map(torch.tensor, (old_logps, advantages, mask))
    ratio = (logps.exp() / old_logps.exp())[mask]
    plain, clipped = ratio * advantages[mask], ratio.clamp(1 - clip, 1 + clip) * advantages[mask]
    loss = -torch.minimum(plain, clipped).mean()
    loss.backward()
    return loss, logps.grad, (clipped < plain).double().mean()
