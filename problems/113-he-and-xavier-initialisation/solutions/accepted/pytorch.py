import math

import torch


def initialise(shape, scheme, distribution):
    outputs, inputs, *kernel = shape
    fan_in, fan_out = inputs * math.prod(kernel), outputs * math.prod(kernel)
    variance = 2 / fan_in if scheme == "he" else 2 / (fan_in + fan_out)
    if distribution == "normal":
        return torch.randn(shape) * math.sqrt(variance)
    limit = math.sqrt(3 * variance)
    return torch.empty(shape).uniform_(-limit, limit)
