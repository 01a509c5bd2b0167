from typing import Any

import torch


class Quantise(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: torch.Tensor, scale: torch.Tensor, limit: int) -> torch.Tensor:
        """Return y, in the shape of x."""
        ctx.save_for_backward(x, scale)
        ctx.limit = limit
        return scale * (x / scale).clamp(-limit, limit).round()

    @staticmethod
    def backward(ctx: Any, dy: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
        """Return what autograd needs for each argument of apply."""
        x, scale = ctx.saved_tensors
        limit = ctx.limit
        steps = x / scale
        inside = steps.abs() <= limit
        rounded = steps.clamp(-limit, limit).round()
        dx = dy * inside
        dscale = (dy * (rounded - steps * inside)).sum(dim=0)
        return dx, dscale, None
