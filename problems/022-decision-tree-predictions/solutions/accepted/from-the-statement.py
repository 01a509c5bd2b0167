import numpy as np


def tree_predict(tree, X):
    X = np.array(X, dtype=float)
    result = np.empty(len(X), dtype=object)
    stack = [(tree, np.arange(len(X)))]
    while stack:
        node, rows = stack.pop()
        if "label" in node:
            result[rows] = node["label"]
            continue
        mask = X[rows, node["feature"]] <= node["threshold"]
        stack.append((node["left"], rows[mask]))
        stack.append((node["right"], rows[~mask]))
    return result.tolist()
