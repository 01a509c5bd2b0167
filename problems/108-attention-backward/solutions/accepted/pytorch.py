import math

import torch


def attention_backward(q, k, v, mask, dy):
    root = math.sqrt(q.shape[-1])
    weights = torch.softmax((q @ k.mT / root).masked_fill(~mask, -math.inf), dim=-1)
    dweights = dy @ v.mT
    dscores = weights * (dweights - (weights * dweights).sum(-1, keepdim=True))
    return dscores @ k / root, dscores.mT @ q / root, weights.mT @ dy
