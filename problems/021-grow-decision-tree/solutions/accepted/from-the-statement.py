import numpy as np


def impurity(labels):
    _, counts = np.unique(labels, return_counts=True)
    return 1 - np.sum((counts / len(labels)) ** 2)


def build_tree(X, y, max_depth):
    X = np.array(X, dtype=float)
    y = np.array(y)
    labels, counts = np.unique(y, return_counts=True)
    leaf = {"label": labels[counts.argmax()].item()}
    if len(labels) == 1 or max_depth == 0:
        return leaf
    best, best_score = None, np.inf
    for feature, column in enumerate(X.T):
        values = np.unique(column)
        for threshold in (values[:-1] + values[1:]) / 2:
            mask = column <= threshold
            score = mask.mean() * impurity(y[mask]) + (~mask).mean() * impurity(y[~mask])
            if score < best_score:
                best, best_score = (feature, float(threshold), mask), score
    if best is None:
        return leaf
    feature, threshold, mask = best
    return {
        "feature": feature,
        "threshold": threshold,
        "left": build_tree(X[mask], y[mask], max_depth - 1),
        "right": build_tree(X[~mask], y[~mask], max_depth - 1),
    }
