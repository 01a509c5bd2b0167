import torch


def pass_at_k(samples, correct, k):
    left = samples.unsqueeze(1) - torch.arange(k)
    failed_left = (left - correct.unsqueeze(1)).clamp(min=0)
    estimates = 1 - (failed_left / left).prod(dim=1)
    return estimates, estimates.mean()
