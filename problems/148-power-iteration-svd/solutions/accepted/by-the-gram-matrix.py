import numpy as np


def power_svd(A, starts, steps):
    R, k = A.copy(), len(starts)
    U, s, Vt = np.zeros((len(A), k), A.dtype), np.zeros(k, A.dtype), starts.copy()
    for i in range(k):
        gram = R.T @ R
        for _ in range(steps):
            w = gram @ Vt[i]
            Vt[i] = w / np.sqrt(np.sum(w * w))
        s[i] = np.sqrt(Vt[i] @ gram @ Vt[i])
        U[:, i] = R @ Vt[i] / s[i]
        R -= s[i] * U[:, i, None] * Vt[i]
    return U, s, Vt
