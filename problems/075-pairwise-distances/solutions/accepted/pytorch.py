import torch


def squared_distances(a: torch.Tensor, b: torch.Tensor):
    differences = a[:, None, :] - b[None, :, :]
    return differences.square().sum(dim=2)
