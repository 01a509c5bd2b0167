import numpy as np


def propagate_labels(X, y, k, n_iterations):
    X, y = np.array(X, dtype=float), np.array(y)
    distances = ((X[:, None] - X[None, :]) ** 2).sum(axis=2)
    np.fill_diagonal(distances, np.inf)
    step = np.eye(len(X))
    for i in np.flatnonzero(y == -1):
        step[i] = 0
        step[i, np.argsort(distances[i], kind="stable")[:k]] = 1 / k
    start = (y[:, None] == np.arange(y.max() + 1)).astype(float)
    scores = np.linalg.matrix_power(step, n_iterations) @ start
    labels = np.where(scores.any(axis=1), scores.argmax(axis=1), -1)
    return [scores.tolist(), labels.tolist()]
