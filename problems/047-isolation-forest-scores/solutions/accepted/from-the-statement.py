import numpy as np


def c(m):
    return 2 * np.sum(1 / np.arange(1, m)) - 2 * (m - 1) / m


def path_length(rows, cuts, max_depth, q):
    node = depth = 0
    while depth < max_depth:
        feature, u = cuts[node]
        column = rows[:, feature]
        low, high = column.min(), column.max()
        if low == high:
            break
        threshold = low + u * (high - low)
        if q[feature] <= threshold:
            rows, node = rows[column <= threshold], 2 * node + 1
        else:
            rows, node = rows[column > threshold], 2 * node + 2
        depth += 1
    return depth + c(len(rows))


def isolation_scores(X, samples, cuts, max_depth, X_new):
    X = np.array(X, dtype=float)
    lengths = np.array(
        [[path_length(X[s], cut, max_depth, q) for q in X_new] for s, cut in zip(samples, cuts)]
    )
    return (2 ** (-lengths.mean(axis=0) / c(len(samples[0])))).tolist()
