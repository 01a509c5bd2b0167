import torch


def look_up(table, ids):
    return table[ids]


def pick(scores, ids):
    return torch.gather(scores, 2, ids.unsqueeze(2)).squeeze(2)
