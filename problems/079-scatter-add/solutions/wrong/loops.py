# The answers are right, but it loops over the rows.
import numpy as np


def group_totals(x, ids, groups):
    sums, counts = np.zeros((groups, x.shape[1])), np.zeros((groups, 1))
    for row, group in zip(x, ids):
        sums[group] += row
        counts[group] += 1
    return sums, sums / np.maximum(counts, 1)
