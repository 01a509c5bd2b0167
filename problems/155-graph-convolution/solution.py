import numpy as np


def graph_convolution(
    x: np.ndarray, pairs: np.ndarray, weight: np.ndarray, bias: np.ndarray
) -> np.ndarray:
    """Return each node's new features, in the shape (nodes, outputs)."""
    first, second = pairs.T
    adjacency = np.eye(len(x), dtype=x.dtype)
    adjacency[first, second] = 1
    adjacency[second, first] = 1
    degrees = adjacency.sum(axis=1)
    mixing = adjacency / np.sqrt(degrees[:, None] * degrees)
    return np.maximum(mixing @ x @ weight + bias, 0)
