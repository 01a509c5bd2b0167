import numpy as np


def draw(weights: np.ndarray) -> np.ndarray:
    """One index from each row, in proportion to its weights."""
    totals = weights.cumsum(axis=1)
    targets = np.random.random((len(weights), 1)) * totals[:, -1:]
    return (totals > targets).argmax(axis=1)


def kmeans_plus_plus(X: np.ndarray, k: int, repeats: int) -> np.ndarray:
    """Return the indices of the picked rows, in the shape (repeats, k)."""
    picks = [np.random.randint(len(X), size=repeats)]
    nearest = np.full((repeats, len(X)), np.inf)
    while len(picks) < k:
        gaps = X - X[picks[-1], None]
        nearest = np.minimum(nearest, np.einsum("rnd,rnd->rn", gaps, gaps))
        picks.append(draw(nearest))
    return np.stack(picks, axis=1)
