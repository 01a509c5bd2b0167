import torch


def dbscan(X, eps, min_points):
    near = (X[:, None] - X).square().sum(-1) <= eps**2
    is_core = near.sum(1) >= min_points
    # Each row takes the least index among its core neighbours, until none changes.
    none = len(X)
    firsts = torch.arange(len(X))
    while True:
        lower = torch.where(near & is_core, firsts, none).amin(1)
        if torch.equal(lower, firsts):
            break
        firsts = lower
    numbers = firsts.unique(return_inverse=True)[1]
    return torch.where(firsts == none, -1, numbers), is_core
