from typing import Any

import torch


def oracle(scores: Any, k: int) -> Any:
    return tuple(torch.tensor(scores).topk(k))
