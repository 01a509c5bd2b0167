import numpy as np


def bm25(queries: np.ndarray, counts: np.ndarray, k1: float, b: float) -> np.ndarray:
    """Return each query's score for each document, in the shape (batch, documents)."""
    containing = np.count_nonzero(counts, axis=0)
    idf = np.log(1 + (len(counts) - containing + 0.5) / (containing + 0.5))
    lengths = counts.sum(axis=1, keepdims=True)
    halfway = k1 * (1 - b + b * lengths / lengths.mean())
    # A divisor is below 1 only where the count is 0, so this changes nothing but 0 / 0.
    saturated = counts * (k1 + 1) / np.maximum(counts + halfway, 1)
    return queries @ (idf * saturated).T
