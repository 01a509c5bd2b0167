import math

import numpy as np


def perplexity(
    logps: np.ndarray, mask: np.ndarray, n_bytes: np.ndarray
) -> tuple[np.ndarray, float, float]:
    """Return each text's perplexity, that of all the tokens, and the bits per byte."""
    losses = -(logps * mask).sum(axis=1)
    tokens = mask.sum(axis=1)
    by_text = np.exp(losses / tokens)
    overall = np.exp(losses.sum() / tokens.sum())
    bits_per_byte = losses.sum() / n_bytes.sum() / math.log(2)
    return by_text, overall, bits_per_byte
