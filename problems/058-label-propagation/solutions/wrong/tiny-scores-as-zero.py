# Mistake: treats tiny scores as zero. Fails on: a long chain whose far rows score below 1e-8.
import heapq

import numpy as np


def propagate_labels(X, y, k, n_iterations):
    A = np.array(X, dtype=float)
    n = len(A)
    F = (np.array(y)[:, None] == np.arange(max(y) + 1)).astype(float)
    near = {}
    for i in range(n):
        if y[i] == -1:
            d = ((A - A[i]) ** 2).sum(axis=1)
            near[i] = heapq.nsmallest(k, (j for j in range(n) if j != i), key=d.__getitem__)
    for _ in range(n_iterations):
        F = np.array([F[near[i]].sum(axis=0) / k if i in near else F[i] for i in range(n)])
    return F.tolist(), [int(r.argmax()) if not np.allclose(r, 0) else -1 for r in F]
