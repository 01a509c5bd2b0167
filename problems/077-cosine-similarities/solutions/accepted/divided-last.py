import numpy as np


def cosine_similarities(a, b):
    lengths = np.outer(np.linalg.norm(a, axis=1), np.linalg.norm(b, axis=1))
    return np.dot(a, b.T) / (lengths + 1e-8)
