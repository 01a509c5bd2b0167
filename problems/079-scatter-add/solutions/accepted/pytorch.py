import torch


def group_totals(x, ids, groups):
    sums = torch.zeros(groups, x.shape[1]).index_add_(0, ids, x)
    counts = torch.bincount(ids, minlength=groups)
    return sums, sums / counts.clamp(min=1)[:, None]
