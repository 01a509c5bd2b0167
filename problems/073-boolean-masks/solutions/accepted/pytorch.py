import torch


def mend_readings(x, low, high):
    good = (x >= low) & (x <= high)
    counts = good.sum(dim=0)
    means = torch.where(good, x, 0).sum(dim=0) / counts.clamp(min=1)
    return torch.where(good, x, means), counts
