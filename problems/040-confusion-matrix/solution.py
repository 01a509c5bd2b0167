import numpy as np


def confusion_matrix(y_true: np.ndarray, y_pred: np.ndarray) -> np.ndarray:
    """Return the counts, with a row for each true class and a column for each predicted one."""
    classes = sorted({*y_true, *y_pred})
    matrix = np.zeros((len(classes), len(classes)), dtype=int)
    for actual, predicted in zip(y_true, y_pred):
        matrix[classes.index(actual), classes.index(predicted)] += 1
    return matrix
