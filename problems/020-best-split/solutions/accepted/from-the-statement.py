import numpy as np


def impurity(labels):
    _, counts = np.unique(labels, return_counts=True)
    return 1 - np.sum((counts / len(labels)) ** 2)


def best_split(X, y):
    X = np.array(X, dtype=float)
    y = np.array(y)
    best, best_score = None, np.inf
    for feature, column in enumerate(X.T):
        values = np.unique(column)
        for threshold in (values[:-1] + values[1:]) / 2:
            mask = column <= threshold
            score = mask.mean() * impurity(y[mask]) + (~mask).mean() * impurity(y[~mask])
            if score < best_score:
                best, best_score = [feature, float(threshold)], score
    return best
