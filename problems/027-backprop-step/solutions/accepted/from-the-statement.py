import numpy as np


def expit(z):
    with np.errstate(over="ignore"):
        return 1 / (1 + np.exp(-z))


def mlp_step(x, y, params, lr):
    x = np.array(x, dtype=float)
    W1, b1, W2 = (np.array(params[key], dtype=float) for key in ("W1", "b1", "W2"))
    z = x @ W1 + b1
    h = np.maximum(z, 0)
    d = expit(h @ W2 + params["b2"]) - y
    g = d * W2 * (z > 0)
    return {
        "W1": (W1 - lr * np.outer(x, g)).tolist(),
        "b1": (b1 - lr * g).tolist(),
        "W2": (W2 - lr * d * h).tolist(),
        "b2": float(params["b2"] - lr * d),
    }
