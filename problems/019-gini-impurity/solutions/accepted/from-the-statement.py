import numpy as np


def gini(labels):
    if not labels:
        return 0.0
    _, counts = np.unique(labels, return_counts=True)
    return float(1 - np.sum((counts / len(labels)) ** 2))
