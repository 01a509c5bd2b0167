import math

import torch


def perplexity(logps, mask, n_bytes):
    losses = torch.where(mask, -logps, 0)
    by_text = (losses.sum(dim=1) / mask.sum(dim=1)).exp()
    return by_text, losses[mask].mean().exp(), losses.sum() / n_bytes.sum() / math.log(2)
