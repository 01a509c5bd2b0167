# The answers are right, but it loops k times.
import numpy as np


def top_k(scores, k):
    left, values, indices = scores.copy(), [], []
    for _ in range(k):
        values.append(left.max(axis=1))
        indices.append(left.argmax(axis=1))
        left[np.arange(len(left)), indices[-1]] = -np.inf
    return np.transpose(values), np.transpose(indices)
