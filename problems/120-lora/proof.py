from typing import Any

import numpy as np


def oracle(
    weights: dict[str, Any], has_bias: bool, alpha: float, A: Any, B: Any, x: Any, dy: Any
) -> dict[str, Any]:
    """With no autograd: all goes through the merged matrix, and the gradients are written out."""
    scale, bias = alpha / len(A), weights["bias"] * has_bias
    whole = weights["weight"] + scale * sum(map(np.outer, B.T, A))
    dwhole = np.einsum("bto,bti->oi", dy, x)
    return {
        "B_starts_zero": True,
        "A_starts_random": True,
        "trainable": ["A", "B"],
        "y": np.einsum("oi,bti->bto", whole, x) + bias,
        "dx": dy @ whole,
        "dA": scale * B.T @ dwhole,
        "dB": scale * dwhole @ A.T,
        "merged_weight": whole,
        "merged_bias": bias if has_bias else None,
        "base_weight": weights["weight"],
    }
