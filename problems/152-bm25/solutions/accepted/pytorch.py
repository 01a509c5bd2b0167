import torch


def bm25(queries, counts, k1, b):
    present = counts > 0
    containing = present.sum(dim=0)
    idf = torch.log1p((len(counts) - containing + 0.5) / (containing + 0.5))
    lengths = counts.sum(dim=1, keepdim=True)
    halfway = k1 * (1 - b + b * lengths / lengths.mean())
    saturated = torch.where(present, counts * (k1 + 1) / (counts + halfway), 0)
    return queries @ (idf * saturated).T
