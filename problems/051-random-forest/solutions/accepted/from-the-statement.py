import numpy as np


def majority(y):
    labels, counts = np.unique(y, return_counts=True)
    return labels[counts.argmax()].item()


def gini(y):
    return 1 - np.sum((np.unique(y, return_counts=True)[1] / len(y)) ** 2)


def grow(X, y, allowed, node, depth_left):
    if depth_left == 0 or len(np.unique(y)) == 1:
        return majority(y)
    best, split = np.inf, None
    for f in sorted(allowed[node]):
        values = np.unique(X[:, f])
        for threshold in (values[:-1] + values[1:]) / 2:
            mask = X[:, f] <= threshold
            score = mask.mean() * gini(y[mask]) + (~mask).mean() * gini(y[~mask])
            if score < best:
                best, split = score, (f, threshold, mask)
    if split is None:
        return majority(y)
    f, threshold, mask = split
    left = grow(X[mask], y[mask], allowed, 2 * node + 1, depth_left - 1)
    right = grow(X[~mask], y[~mask], allowed, 2 * node + 2, depth_left - 1)
    return f, threshold, left, right


def predict(tree, row):
    while isinstance(tree, tuple):
        f, threshold, left, right = tree
        tree = left if row[f] <= threshold else right
    return tree


def random_forest(X, y, samples, features, max_depth, X_new):
    X, y = np.array(X, dtype=float), np.array(y)
    trees = [grow(X[s], y[s], allowed, 0, max_depth) for s, allowed in zip(samples, features)]
    votes = [[predict(tree, row) for row in X_new] for tree in trees]
    return votes, [majority(column) for column in zip(*votes)]
