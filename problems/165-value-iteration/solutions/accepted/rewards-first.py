import numpy as np


def value_iteration(P, R, terminal, gamma, sweeps):
    live = P * ~terminal[:, None, None]
    expected = np.einsum("san,san->sa", live, R)
    v, q = np.zeros(len(P)), expected
    for _ in range(sweeps):
        v = q.max(1)
        q = expected + (gamma * live) @ v
    return v, q.argmax(1)
