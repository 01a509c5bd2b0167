import numpy as np


def fit(row, fixed, reg):
    seen = fixed[row > 0]
    matrix = seen.T @ seen + reg * np.eye(fixed.shape[1], dtype=fixed.dtype)
    return np.linalg.inv(matrix) @ (row @ fixed)


def als_sweep(ratings, V, reg):
    U = np.array([fit(row, V, reg) for row in ratings])
    return U, np.array([fit(column, U, reg) for column in ratings.T])
