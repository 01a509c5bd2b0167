import math

import numpy as np


def norm(x: np.ndarray, gain: np.ndarray) -> np.ndarray:
    centred = x - x.mean(axis=-1, keepdims=True)
    return gain * centred / np.sqrt((centred**2).mean(axis=-1, keepdims=True) + 1e-5)


def gelu(z: np.ndarray) -> np.ndarray:
    return z / 2 * (1 + np.tanh(math.sqrt(2 / math.pi) * (z + 0.044715 * z**3)))


def attention(qkv: np.ndarray, heads: int) -> np.ndarray:
    batch, time, _ = qkv.shape
    q, k, v = qkv.reshape(batch, time, 3, heads, -1).transpose(2, 0, 3, 1, 4)
    scores = q @ k.swapaxes(2, 3) / math.sqrt(q.shape[-1])
    scores = np.where(np.tri(time, dtype=bool), scores, -np.inf)
    shares = np.exp(scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True))
    return (shares @ v).swapaxes(1, 2).reshape(batch, time, -1)


def gpt(ids: np.ndarray, weights: dict[str, np.ndarray], heads: int) -> np.ndarray:
    """Return the logits, of shape (batch, time, vocab)."""
    x = weights["tokens"][ids] + weights["positions"][: ids.shape[1]]
    stacks = (weights[name] for name in ("ln_1", "qkv", "proj", "ln_2", "up", "down"))
    for ln_1, qkv, proj, ln_2, up, down in zip(*stacks):
        x = x + attention(norm(x, ln_1) @ qkv, heads) @ proj
        x = x + gelu(norm(x, ln_2) @ up) @ down
    return norm(x, weights["ln_f"]) @ weights["tokens"].T
