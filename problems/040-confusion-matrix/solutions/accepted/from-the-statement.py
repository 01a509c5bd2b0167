import numpy as np


def confusion_matrix(y_true, y_pred):
    classes = np.union1d(y_true, y_pred)
    rows, columns = np.searchsorted(classes, y_true), np.searchsorted(classes, y_pred)
    matrix = np.zeros((len(classes), len(classes)), dtype=int)
    np.add.at(matrix, (rows, columns), 1)
    return matrix
