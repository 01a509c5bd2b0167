# Wrong: adds a float bias in place to an integer product
import numpy as np


def dense_forward(X, W, b, activation):
    W = np.array(W)
    z = np.array(X) @ W
    z += np.array(b)
    if activation == "relu":
        z = np.maximum(z, 0)
    return z.tolist()
