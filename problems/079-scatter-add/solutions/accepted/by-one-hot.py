import numpy as np


def group_totals(x, ids, groups):
    member = np.arange(groups)[:, None] == ids
    sums = member @ x
    return sums, np.nan_to_num(sums / member.sum(axis=1, keepdims=True))
