import torch
import torch.nn.functional as F


def conv_backward(x, weight, dy, stride, padding):
    kernel = weight.shape[2:]
    windows = F.unfold(x, kernel, padding=padding, stride=stride)
    dplaces = dy.flatten(2)
    dweight = torch.einsum("nfp,nkp->fk", dplaces, windows).view_as(weight)
    # fold puts each window back in its place, and adds where they overlap.
    dx = F.fold(weight.flatten(1).T @ dplaces, x.shape[2:], kernel, padding=padding, stride=stride)
    return dx, dweight, dy.sum((0, 2, 3))
