import torch
import torch.nn.functional as F


def info_nce(queries, documents, temperature, symmetric):
    logits = F.normalize(queries, dim=1) @ F.normalize(documents, dim=1).T / temperature
    targets = torch.arange(len(logits))
    loss = F.cross_entropy(logits, targets)
    return (loss + F.cross_entropy(logits.T, targets)) / 2 if symmetric else loss
