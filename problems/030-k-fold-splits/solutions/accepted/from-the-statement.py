import numpy as np


def k_fold_splits(indices, k):
    values = np.array(indices)
    sizes = np.full(k, len(values) // k)
    sizes[: len(values) % k] += 1
    fold = np.repeat(np.arange(k), sizes)
    return [(values[fold != i].tolist(), values[fold == i].tolist()) for i in range(k)]
