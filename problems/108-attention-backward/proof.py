from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention


def oracle(q: Any, k: Any, v: Any, mask: Any, dy: Any) -> Any:
    """Autograd, through PyTorch's own attention."""
    leaves = [torch.tensor(each, requires_grad=True) for each in (q, k, v)]
    y = scaled_dot_product_attention(*leaves, attn_mask=torch.tensor(mask))
    return torch.autograd.grad(y, leaves, torch.tensor(dy))
