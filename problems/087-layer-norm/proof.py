from typing import Any

import numpy as np

STEP = 1e-40


def layer(x: Any, gamma: Any, beta: Any, eps: float) -> Any:
    """From the gaps between pairs of entries, with no mean."""
    gaps = x[..., :, None] - x[..., None, :]
    variance = (gaps * gaps).mean(axis=(-2, -1))[..., None] / 2
    return gamma * gaps.mean(axis=-1) / np.sqrt(variance + eps) + beta


def oracle(x: Any, gamma: Any, beta: Any, eps: float, dy: Any) -> dict[str, Any]:
    """Complex-step derivatives. Tokens are independent, so they can all take a step at once."""

    def slopes(x: Any, gamma: Any, beta: Any) -> Any:
        return layer(x, gamma, beta, eps).imag / STEP * dy

    steps = 1j * STEP * np.eye(len(gamma))
    return {
        "y": layer(x, gamma, beta, eps),
        "dx": np.stack([slopes(x + step, gamma, beta).sum(axis=-1) for step in steps], axis=-1),
        "dgamma": [slopes(x, gamma + step, beta).sum() for step in steps],
        "dbeta": [slopes(x, gamma, beta + step).sum() for step in steps],
    }
