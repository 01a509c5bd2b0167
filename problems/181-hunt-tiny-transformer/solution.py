import math

import numpy as np

EPS = 0.01
WAVELENGTH = 100


def log_softmax(x: np.ndarray, axis: int) -> np.ndarray:
    shifted = x - x.max(axis=axis, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(axis=axis, keepdims=True))


def rms_norm(x: np.ndarray, gain: np.ndarray) -> np.ndarray:
    """Bring each token's vector to a steady size."""
    mean_square = (x**2).mean(axis=-1, keepdims=True)
    return gain * x / np.sqrt(mean_square + EPS)


def position_codes(time: int, width: int) -> np.ndarray:
    """One row for each position: sines in the even columns, and cosines in the odd ones."""
    columns = np.arange(width)
    periods = WAVELENGTH ** ((columns - columns % 2) / width)
    angles = np.arange(time)[:, None] / periods
    return np.where(columns % 2 == 0, np.sin(angles), np.cos(angles))


def split_heads(x: np.ndarray, heads: int) -> np.ndarray:
    """From (batch, time, width) to (batch, heads, time, d)."""
    batch, time, width = x.shape
    return x.reshape(batch, time, heads, width // heads).swapaxes(1, 2)


def merge_heads(x: np.ndarray) -> np.ndarray:
    """From (batch, heads, time, d) to (batch, time, width)."""
    batch, heads, time, d = x.shape
    return x.swapaxes(1, 2).reshape(batch, time, heads * d)


def attention(x: np.ndarray, qkv: np.ndarray, heads: int) -> np.ndarray:
    """Causal self-attention, before its projection."""
    time = x.shape[1]
    q, k, v = (split_heads(part, heads) for part in np.split(x @ qkv, 3, axis=-1))
    scores = q @ k.swapaxes(-1, -2) / math.sqrt(q.shape[-1])
    visible = np.tri(time, dtype=bool)
    scores = np.where(visible, scores, -np.inf)
    shares = np.exp(log_softmax(scores, axis=-1))
    return merge_heads(shares @ v)


def feed_forward(x: np.ndarray, up: np.ndarray, down: np.ndarray) -> np.ndarray:
    """A small network that works on each token by itself."""
    z = x @ up
    return (z / (1 + np.exp(-z))) @ down


def block(x: np.ndarray, weights: dict[str, np.ndarray], layer: int, heads: int) -> np.ndarray:
    """Attention, then the small network, each added to the residual stream."""
    normed = rms_norm(x, weights["gain_1"][layer])
    x = x + attention(normed, weights["qkv"][layer], heads) @ weights["proj"][layer]
    normed = rms_norm(x, weights["gain_2"][layer])
    return x + feed_forward(normed, weights["up"][layer], weights["down"][layer])


def forward(weights: dict[str, np.ndarray], tokens: np.ndarray, heads: int) -> np.ndarray:
    """The logits of the next token, at every position."""
    embedding = weights["embedding"]
    x = embedding[tokens] + position_codes(tokens.shape[1], embedding.shape[1])
    for layer in range(len(weights["qkv"])):
        x = block(x, weights, layer, heads)
    return rms_norm(x, weights["gain"]) @ embedding.T


def next_token_loss(logits: np.ndarray, tokens: np.ndarray, lengths: np.ndarray) -> float:
    """The mean cross-entropy, without the padding."""
    log_probs = log_softmax(logits[:, :-1], axis=-1)
    targets = tokens[:, 1:, None]
    losses = -np.take_along_axis(log_probs, targets, axis=-1).squeeze(-1)
    is_real = np.arange(tokens.shape[1]) < lengths[:, None]
    counted = is_real[:, 1:]
    return float((losses * counted).sum() / counted.sum())


def evaluate(
    weights: dict[str, np.ndarray], tokens: np.ndarray, lengths: np.ndarray, heads: int
) -> tuple[np.ndarray, float]:
    """Return the logits and the loss."""
    logits = forward(weights, tokens, heads)
    return logits, next_token_loss(logits, tokens, lengths)
