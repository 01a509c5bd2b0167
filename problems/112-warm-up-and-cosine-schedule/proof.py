from typing import Any

import numpy as np
import torch


def oracle(t: Any, peak: float, floor: float, warmup: int, total: int) -> list[float]:
    """A table of every step's rate. PyTorch's scheduler finds each from the one before."""
    optimizer = torch.optim.SGD([torch.zeros(1)], peak)
    cosine = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, total - warmup, floor)
    table = list(np.linspace(0, peak, warmup, endpoint=False))
    while len(table) <= total:
        table += cosine.get_last_lr()
        cosine.step()
    return [table[step] if step < len(table) else floor for step in t]
