import torch


def kmeans_plus_plus(X, k, repeats):
    picks = torch.randint(len(X), (repeats, 1))
    nearest = torch.full((repeats, len(X)), torch.inf)
    for _ in range(k - 1):
        nearest = nearest.minimum((X - X[picks[:, -1:]]).square().sum(-1))
        picks = torch.cat([picks, nearest.multinomial(1)], dim=1)
    return picks
