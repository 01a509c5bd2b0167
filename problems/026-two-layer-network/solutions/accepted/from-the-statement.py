import numpy as np


def expit(z):
    with np.errstate(over="ignore"):
        return 1 / (1 + np.exp(-z))


def mlp_forward(x, W1, b1, W2, b2):
    h = np.maximum(np.array(x, dtype=float) @ np.array(W1) + np.array(b1), 0)
    z = h @ np.array(W2) + b2
    return float(expit(z))
