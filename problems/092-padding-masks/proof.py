from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention

SMALL_INPUTS = [
    [[[[[10], [1]]]], [[[[10], [9]]]], [[[[1], [2]]]], [[True, True]], False],
    [[[[[10], [1]]]], [[[[-10], [10]]]], [[[[1], [2]]]], [[True, False]], False],
]


def oracle(q: Any, k: Any, v: Any, real: Any, causal: bool) -> Any:
    """PyTorch's attention on each sequence without its padding. One-hot values give the weights."""
    q, k, v = map(torch.tensor, (q, k, v))
    _, heads, time, _ = q.shape
    one_hot = torch.eye(time).double().expand(heads, time, time)
    y, weights = torch.zeros_like(v), v.new_zeros(len(q), heads, time, time)
    for b, kept in enumerate(torch.tensor(real)):
        for result, values in ((y[b], v[b]), (weights[b], one_hot)) if kept.any() else ():
            result[:, kept] = scaled_dot_product_attention(
                q[b][:, kept], k[b][:, kept], values[:, kept], is_causal=causal
            )
    return y, weights
