import torch


def mean_by_axis(x: torch.Tensor):
    return x.mean(dim=1), x.mean(dim=0), x.mean()
