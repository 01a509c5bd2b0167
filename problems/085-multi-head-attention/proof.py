from typing import Any

import torch
from torch import nn

SMALL_INPUTS = [[[[[3, 3, 3], [3, 2, 3]]], *[[[1, 1, 1]] * 3] * 4, 1, False]]


def oracle(x: Any, w_q: Any, w_k: Any, w_v: Any, w_o: Any, heads: int, causal: bool) -> Any:
    """PyTorch's own layer, which keeps its matrices transposed."""
    x, w_q, w_k, w_v, w_o = map(torch.tensor, (x, w_q, w_k, w_v, w_o))
    layer = nn.MultiheadAttention(len(w_q), heads, bias=False, batch_first=True).double()
    layer.load_state_dict(
        {"in_proj_weight": torch.cat([w_q.T, w_k.T, w_v.T]), "out_proj.weight": w_o.T}
    )
    later = torch.ones(x.shape[1], x.shape[1]).triu(1).bool()
    return layer(x, x, x, attn_mask=later if causal else None)[0]
