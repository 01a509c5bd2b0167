import numpy as np


def to_indicator(label_lists):
    classes = np.unique([label for labels in label_lists for label in labels])
    matrix = np.zeros((len(label_lists), len(classes)), dtype=int)
    for row, labels in zip(matrix, label_lists):
        if labels:
            row[np.searchsorted(classes, labels)] = 1
    return classes.tolist(), matrix.tolist()


def from_indicator(matrix, classes):
    return [[classes[j] for j in np.flatnonzero(row)] for row in matrix]
