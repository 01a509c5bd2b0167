import numpy as np


def perplexity(logps, mask, n_bytes):
    bits = -np.log2(np.exp(logps))
    by_text = [2 ** row[real].mean() for row, real in zip(bits, mask)]
    return by_text, 2 ** bits[mask].mean(), bits[mask].sum() / sum(n_bytes)
