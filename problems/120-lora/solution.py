import copy

import torch
from torch import nn


class LoRALinear(nn.Module):
    def __init__(self, base: nn.Linear, rank: int, alpha: float) -> None:
        """Keep and freeze base, and make the parameters A and B."""
        super().__init__()
        self.base = base.requires_grad_(False)
        self.scale = alpha / rank
        self.A = nn.Parameter(nn.init.kaiming_uniform_(torch.empty(rank, base.in_features)))
        self.B = nn.Parameter(torch.zeros(base.out_features, rank))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        """Return y, of shape (batch, time, out_features)."""
        return self.base(x) + self.scale * (x @ self.A.T @ self.B.T)

    def merge(self) -> nn.Linear:
        """Return a new plain layer that computes the same."""
        merged = copy.deepcopy(self.base)
        with torch.no_grad():
            merged.weight += self.scale * (self.B @ self.A)
        return merged
