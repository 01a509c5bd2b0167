import torch


def rms_norm(x, gamma, eps):
    return gamma * x * torch.rsqrt(x.square().mean(-1, keepdim=True) + eps)
