import torch


def split_heads(x: torch.Tensor, heads: int):
    batch, time, width = x.shape
    return x.view(batch, time, heads, width // heads).transpose(1, 2)


def merge_heads(y: torch.Tensor):
    batch, heads, time, d = y.shape
    return y.transpose(1, 2).reshape(batch, time, heads * d)
