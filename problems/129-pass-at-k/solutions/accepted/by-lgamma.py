# Single precision rounds these large logarithms by enough to need the wider tolerance.
import torch


def pass_at_k(samples, correct, k):
    failed = samples - correct
    logs = torch.lgamma(torch.stack([failed, failed - k, samples, samples - k]) + 1.0)
    estimates = torch.where(failed < k, 1, 1 - (logs[0] - logs[1] - logs[2] + logs[3]).exp())
    return estimates, estimates.mean()
