import math

import torch
from torch import nn


class Block(nn.Module):
    def __init__(self, width: int, heads: int, hidden: int) -> None:
        """Make the layers ln_1, qkv, proj, ln_2, up and down."""
        super().__init__()
        self.heads = heads
        self.ln_1 = nn.LayerNorm(width)
        self.qkv = nn.Linear(width, 3 * width)
        self.proj = nn.Linear(width, width)
        self.ln_2 = nn.LayerNorm(width)
        self.up = nn.Linear(width, hidden)
        self.down = nn.Linear(hidden, width)

    def attend(self, x: torch.Tensor) -> torch.Tensor:
        batch, time, width = x.shape
        d = width // self.heads
        q, k, v = self.qkv(x).view(batch, time, 3, self.heads, d).permute(2, 0, 3, 1, 4)
        scores = q @ k.mT / math.sqrt(d)
        later = torch.ones(time, time, dtype=torch.bool).triu(1)
        weights = scores.masked_fill(later, -math.inf).softmax(dim=-1)
        return (weights @ v).transpose(1, 2).reshape(batch, time, width)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        """Return y, in the shape of x: (batch, time, width)."""
        h = x + self.proj(self.attend(self.ln_1(x)))
        return h + self.down(nn.functional.gelu(self.up(self.ln_2(h))))
