import numpy as np


def agglomerate(X: np.ndarray, linkage: str) -> tuple[np.ndarray, np.ndarray]:
    """Return merges, of shape (rows - 1, 2), and heights, of shape (rows - 1,)."""
    n = len(X)
    distances = np.linalg.norm(X[:, None] - X, axis=-1)
    np.fill_diagonal(distances, np.inf)
    numbers, sizes = np.arange(n), np.ones(n)
    merges, heights = [], []
    for number in range(n, 2 * n - 1):
        a, b = divmod(distances.argmin(), n)
        merges.append(sorted([numbers[a], numbers[b]]))
        heights.append(distances[a, b])
        if linkage == "single":
            joined = np.minimum(distances[a], distances[b])
        elif linkage == "complete":
            joined = np.maximum(distances[a], distances[b])
        else:
            joined = (sizes[a] * distances[a] + sizes[b] * distances[b]) / (sizes[a] + sizes[b])
        # The new cluster takes the place of a, and that of b is closed.
        distances[a] = distances[:, a] = joined
        distances[b] = distances[:, b] = distances[a, a] = np.inf
        numbers[a] = number
        sizes[a] += sizes[b]
    return np.array(merges), np.array(heights)
