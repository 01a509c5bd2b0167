import torch
from torch import nn


def initialise(shape, scheme, distribution):
    weight = nn.Parameter(torch.Tensor(*shape))
    fan_in, fan_out = weight[0].numel(), weight[:, 0].numel()
    std = (2 / (fan_in if scheme == "he" else fan_in + fan_out)) ** 0.5
    if distribution == "normal":
        return nn.init.normal_(weight, std=std)
    return nn.init.uniform_(weight, -(3**0.5) * std, 3**0.5 * std)
