from functools import partial
from typing import Any

import torch
from torch import nn
from torch.nn import functional

NAMES = {
    "ln_1": "norm1.weight",
    "qkv": "self_attn.in_proj_weight",
    "proj": "self_attn.out_proj.weight",
    "ln_2": "norm2.weight",
    "up": "linear1.weight",
    "down": "linear2.weight",
}


def oracle(ids: Any, weights: dict[str, Any], heads: int) -> Any:
    """PyTorch's own encoder layer, which keeps its matrices transposed."""
    given = {name: torch.tensor(array) for name, array in weights.items()}
    layers, width, hidden = given["up"].shape
    time = ids.shape[1]
    gelu = partial(functional.gelu, approximate="tanh")
    layer = nn.TransformerEncoderLayer(
        width, heads, hidden, 0, gelu, batch_first=True, norm_first=True, bias=False
    ).double()
    x = functional.embedding(torch.tensor(ids), given["tokens"])
    x = x + functional.embedding(torch.arange(time), given["positions"])
    for i in range(layers):
        layer.load_state_dict({theirs: given[ours][i].t() for ours, theirs in NAMES.items()})
        x = layer(x, torch.ones(time, time).triu(1).bool())
    return functional.linear(functional.layer_norm(x, [width], given["ln_f"]), given["tokens"])
