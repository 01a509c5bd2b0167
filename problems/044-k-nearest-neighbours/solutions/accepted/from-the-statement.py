import numpy as np


def knn_predict(X, y, X_new, k):
    classes, codes = np.unique(y, return_inverse=True)
    D = ((np.array(X_new)[:, None] - np.array(X)) ** 2).sum(axis=2)
    nearest = np.argsort(D, axis=1, kind="stable")[:, :k]
    return [classes[np.bincount(codes[rows]).argmax()].item() for rows in nearest]
