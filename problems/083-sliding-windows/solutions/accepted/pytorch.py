import torch


def sliding_windows(series, size, stride):
    starts = torch.arange(0, series.shape[1] - size, stride)
    return series[:, starts[:, None] + torch.arange(size)], series[:, starts + size]
