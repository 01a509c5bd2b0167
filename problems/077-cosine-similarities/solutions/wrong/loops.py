# The answers are right, but it loops over every pair.
import numpy as np


def cosine_similarities(a, b):
    return [[u @ v / (np.linalg.norm(u) * np.linalg.norm(v) or 1) for v in b] for u in a]
