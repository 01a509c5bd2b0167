from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention

SMALL_INPUTS = [[[[[[10], [1]]]], [[[[10], [9]]]], [[[[1], [2]]]], False]]


def oracle(q: Any, k: Any, v: Any, causal: bool) -> Any:
    """PyTorch's own function, which groups the heads in the same way."""
    q, k, v = map(torch.tensor, (q, k, v))
    return scaled_dot_product_attention(q, k, v, is_causal=causal, enable_gqa=True)
