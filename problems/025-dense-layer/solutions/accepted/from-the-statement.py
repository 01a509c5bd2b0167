import numpy as np


def dense_forward(X, W, b, activation):
    z = np.array(X, dtype=float) @ np.array(W, dtype=float) + np.array(b)
    if activation == "relu":
        z = np.maximum(z, 0)
    return z.tolist()
