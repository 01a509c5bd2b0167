import numpy as np


def dbscan(X, eps, min_points):
    neighbours = [np.flatnonzero(np.linalg.norm(X - row, axis=1) <= eps) for row in X]
    core = [len(each) >= min_points for each in neighbours]
    labels, count = [-1] * len(X), 0
    for i in range(len(X)):
        if core[i] and labels[i] == -1:
            stack = [i]
            while stack:
                j = stack.pop()
                if labels[j] == -1:
                    labels[j] = count
                    stack.extend(neighbours[j] if core[j] else [])
            count += 1
    return labels, core
