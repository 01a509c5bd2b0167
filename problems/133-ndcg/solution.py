import numpy as np


def dcg(ranked: np.ndarray) -> np.ndarray:
    places = np.arange(1, ranked.shape[1] + 1)
    gains = 2**ranked - 1
    return (gains / np.log2(places + 1)).sum(axis=1)


def ndcg(relevance: np.ndarray, scores: np.ndarray, k: int) -> np.ndarray:
    """Return each query's NDCG, in the shape (queries,)."""
    order = np.argsort(-scores, axis=1)
    shown = np.take_along_axis(relevance, order, axis=1)[:, :k]
    best = -np.sort(-relevance, axis=1)[:, :k]
    return dcg(shown) / np.maximum(dcg(best), 1)  # An ideal that is not 0 is at least 1.
