from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention


def oracle(q: Any, k: Any, v: Any, block: int) -> dict[str, Any]:
    """PyTorch's attention over all the keys at once, and the state worked back from that."""
    q, k, v = map(torch.tensor, (q, k, v))
    y = scaled_dot_product_attention(q, k, v)
    scores = torch.einsum("bid,bjd->bij", q, k) * q.shape[-1] ** -0.5
    total = 1 / scores.softmax(-1).amax(-1, keepdim=True)
    return {"peak": scores.amax(-1, keepdim=True), "total": total, "weighted": y * total, "y": y}
