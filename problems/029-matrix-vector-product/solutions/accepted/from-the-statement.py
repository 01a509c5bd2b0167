import numpy as np


def matrix_vector_product(A, v):
    A, v = np.array(A), np.array(v)
    if A.shape[1] != len(v):
        return None
    return (A * v).sum(axis=1).tolist()
