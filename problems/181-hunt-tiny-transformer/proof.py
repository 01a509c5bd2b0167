import math
from typing import Any

import torch
from torch.nn import functional


def oracle(weights: dict[str, Any], tokens: Any, lengths: Any, heads: int) -> tuple[Any, Any]:
    """PyTorch's own norm, attention and loss, with each head sliced out by its columns."""
    w = {name: torch.tensor(value) for name, value in weights.items()}
    ids, width = torch.tensor(tokens), w["gain"].numel()
    waves = [math.sin, math.cos]
    codes = [
        [waves[j % 2](t * 100 ** (-2 * (j // 2) / width)) for j in range(width)]
        for t in range(ids.shape[1])
    ]
    x = functional.embedding(ids, w["embedding"]) + torch.tensor(codes, dtype=torch.float64)
    for layer in range(len(w["qkv"])):
        normed = functional.rms_norm(x, [width], w["gain_1"][layer], eps=0.01)
        parts = (normed @ w["qkv"][layer]).chunk(3 * heads, -1)
        attended = [
            functional.scaled_dot_product_attention(*parts[head::heads], is_causal=True)
            for head in range(heads)
        ]
        x = x + torch.cat(attended, -1) @ w["proj"][layer]
        normed = functional.rms_norm(x, [width], w["gain_2"][layer], eps=0.01)
        x = x + functional.silu(normed @ w["up"][layer]) @ w["down"][layer]
    logits = functional.linear(functional.rms_norm(x, [width], w["gain"], 0.01), w["embedding"])
    guesses = torch.cat([row[: length - 1] for row, length in zip(logits, lengths)])
    targets = torch.cat([row[1:length] for row, length in zip(ids, lengths)])
    return logits, functional.cross_entropy(guesses, targets)
