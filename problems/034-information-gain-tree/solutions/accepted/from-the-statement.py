import numpy as np


def entropy(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return -np.sum(p * np.log2(p))


def gain(column, y):
    masks = [column == value for value in np.unique(column)]
    return entropy(y) - sum(mask.mean() * entropy(y[mask]) for mask in masks)


def id3_tree(X, y):
    X, y = np.array(X), np.array(y)
    labels, counts = np.unique(y, return_counts=True)
    candidates = [f for f in range(X.shape[1]) if len(np.unique(X[:, f])) > 1]
    if len(labels) == 1 or not candidates:
        return {"label": labels[counts.argmax()].item()}
    gains = [gain(X[:, f], y) for f in candidates]
    best = candidates[np.argmax(gains)]
    column = X[:, best]
    children = {str(v): id3_tree(X[column == v], y[column == v]) for v in np.unique(column)}
    return {"feature": best, "children": children}
