from typing import Any

import torch
from torch import nn

NAMES = {
    "ln_1.": "norm1.",
    "qkv.": "self_attn.in_proj_",
    "proj.": "self_attn.out_proj.",
    "ln_2.": "norm2.",
    "up.": "linear1.",
    "down.": "linear2.",
}


def oracle(
    width: int, heads: int, hidden: int, weights: dict[str, Any], x: Any, dy: Any
) -> dict[str, Any]:
    """PyTorch's own encoder layer, with the norms first and a causal mask."""
    layer = nn.TransformerEncoderLayer(
        width, heads, hidden, dropout=0, activation="gelu", batch_first=True, norm_first=True
    ).double()
    layer.load_state_dict(
        {
            theirs + kind: torch.tensor(weights[ours + kind])
            for ours, theirs in NAMES.items()
            for kind in ("weight", "bias")
        }
    )
    x = torch.tensor(x, requires_grad=True)
    y = layer(x, torch.ones(x.shape[1], x.shape[1]).triu(1).bool())
    dx, dgain = torch.autograd.grad(y, (x, layer.norm1.weight), torch.tensor(dy))
    return {"y": y, "dx": dx, "dgain": dgain}
