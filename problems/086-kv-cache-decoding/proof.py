from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention

SMALL_INPUTS = [[[[[3, 3, 3]]], [[[[1, 2, 3]]]], [[[[1, 0, 0]]]], *[[[1, 1, 1]] * 3] * 4]]


def oracle(*arrays: Any) -> Any:
    """PyTorch's attention for one token at a time, which needs no mask."""
    x, k, v, w_q, w_k, w_v, w_o = map(torch.tensor, arrays)
    one_token = (len(x), k.shape[1], 1, -1)
    outputs = []
    for token in x.unbind(1):
        k = torch.cat([k, (token @ w_k).view(one_token)], 2)
        v = torch.cat([v, (token @ w_v).view(one_token)], 2)
        attended = scaled_dot_product_attention((token @ w_q).view(one_token), k, v)
        outputs.append(attended.flatten(1) @ w_o)
    return torch.stack(outputs, 1), k, v
