import numpy as np


def pca(X: list[list[float]], k: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the first k principal components as rows, and the variance along each."""
    data = np.array(X, dtype=float)
    centred = data - data.mean(axis=0)
    covariance = centred.T @ centred / (len(data) - 1)
    values, vectors = np.linalg.eigh(covariance)
    largest = np.argsort(-values)[:k]
    return vectors[:, largest].T, values[largest]  # eigh puts the eigenvectors in columns.
