import numpy as np


def propagate_labels(X, y, k, n_iterations):
    X, y = np.array(X, dtype=float), np.array(y)
    D = ((X[:, None] - X) ** 2).sum(axis=2)
    np.fill_diagonal(D, np.inf)
    neighbours = np.argsort(D, axis=1, kind="stable")[:, :k]
    F = (y[:, None] == np.arange(y.max() + 1)).astype(float)
    unknown = y == -1
    for _ in range(n_iterations):
        F[unknown] = F[neighbours].mean(axis=1)[unknown]
    return F.tolist(), np.where(F.any(axis=1), F.argmax(axis=1), -1).tolist()
