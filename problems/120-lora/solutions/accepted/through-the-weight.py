import torch
import torch.nn.functional as F
from torch import nn


class LoRALinear(nn.Module):
    def __init__(self, base, rank, alpha):
        super().__init__()
        for parameter in base.parameters():
            parameter.requires_grad = False
        self.base, self.rank, self.alpha = base, rank, alpha
        self.B = nn.Parameter(torch.zeros(base.out_features, rank))
        self.A = nn.Parameter(torch.randn(rank, base.in_features) * 0.02)

    def whole(self):
        return self.base.weight + self.alpha * self.B @ self.A / self.rank

    def forward(self, x):
        return F.linear(x, self.whole(), self.base.bias)

    def merge(self):
        has_bias = self.base.bias is not None
        merged = nn.Linear(self.base.in_features, self.base.out_features, bias=has_bias)
        merged.weight.detach().copy_(self.whole())
        if has_bias:
            merged.bias = nn.Parameter(self.base.bias.clone())
        return merged
