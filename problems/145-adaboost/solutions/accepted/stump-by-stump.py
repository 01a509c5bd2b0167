import numpy as np


def adaboost(X, y, rounds):
    w = np.ones(len(y)) / len(y)
    out = [], [], [], []
    for _ in range(rounds):
        best = 2
        for j in range(X.shape[1]):
            for t in np.unique(X[:, j]):
                h = np.where(X[:, j] > t, 1, -1)
                error = w[h != y].sum()
                for s, e in ((1, error), (-1, 1 - error)):
                    if e < best - 1e-9:
                        best, stump, predictions = e, (j, t, s), s * h
        best = max(best, 1e-6)
        alpha = 0.5 * (np.log(1 - best) - np.log(best))
        w *= np.exp(-alpha * y * predictions)
        w /= w.sum()
        for column, value in zip(out, (*stump, alpha)):
            column.append(value)
    return out
