import torch


class Dropout(torch.nn.Module):
    """`train`, `eval` and `training` come from `nn.Module`."""

    def __init__(self, p):
        super().__init__()
        self.p = p

    def forward(self, x):
        self.factor = torch.ones_like(x)
        if self.training:
            kept = torch.rand_like(x) >= self.p
            self.factor = kept / (1 - self.p) if self.p < 1 else torch.zeros_like(x)
        return x * self.factor

    def backward(self, dy):
        return dy * self.factor
