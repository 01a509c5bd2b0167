import torch


def standardise(x, eps):
    inverse = torch.rsqrt(x.var(-1, correction=0, keepdim=True) + eps)
    return (x - x.mean(-1, keepdim=True)) * inverse, inverse


def layer_norm(x, gamma, beta, eps):
    z, _ = standardise(x, eps)
    return gamma * z + beta


def layer_norm_backward(x, gamma, eps, dy):
    z, inverse = standardise(x, eps)
    dz = dy * gamma
    dx = inverse * (dz - dz.mean(-1, keepdim=True) - z * (dz * z).mean(-1, keepdim=True))
    return dx, (dy * z).sum((0, 1)), dy.sum((0, 1))
