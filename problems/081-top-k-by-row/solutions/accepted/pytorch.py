import torch


def top_k(scores, k):
    indices = scores.argsort(dim=1, descending=True)[:, :k]
    return torch.gather(scores, 1, indices), indices
