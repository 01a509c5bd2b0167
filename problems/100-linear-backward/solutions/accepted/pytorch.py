import torch


def linear_backward(x, weight, dy):
    return dy @ weight, torch.einsum("bto,bti->oi", dy, x), dy.sum((0, 1))
