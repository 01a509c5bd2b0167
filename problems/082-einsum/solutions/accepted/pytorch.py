import torch


def three_products(x, y, w):
    dots = torch.einsum("bti,bti->bt", x, y)
    outer = torch.einsum("bti,btj->ij", x, y)
    scores = torch.einsum("bti,ij,bsj->bts", x, w, y)
    return dots, outer, scores
