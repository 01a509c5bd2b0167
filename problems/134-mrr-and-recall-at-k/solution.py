import numpy as np


def retrieval_scores(retrieved: np.ndarray, relevant: np.ndarray, k: int) -> tuple[float, float]:
    """Return mrr and recall."""
    answerable = relevant.any(axis=1)
    hits = np.take_along_axis(relevant, retrieved, axis=1)[answerable]
    totals = relevant.sum(axis=1)[answerable]
    places = np.arange(1, hits.shape[1] + 1)
    reciprocals = (hits / places).max(axis=1)
    found = hits[:, :k].sum(axis=1)
    return reciprocals.mean(), (found / totals).mean()
