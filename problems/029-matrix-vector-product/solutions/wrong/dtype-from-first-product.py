import numpy as np


def matrix_vector_product(A, v):
    if len(A[0]) != len(v):
        return None
    totals = np.full(len(A), 0 * A[0][0] * v[0])
    for i, row in enumerate(A):
        for a, x in zip(row, v):
            totals[i] += a * x
    return totals
