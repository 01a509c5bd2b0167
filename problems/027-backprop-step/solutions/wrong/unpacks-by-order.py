# Mistake: unpacks the dict by its order. Fails on: params with keys ordered W1, W2, b1, b2.
import numpy as np


def mlp_step(x, y, params, lr):
    x = np.asarray(x, dtype=float)
    W1, b1, W2, b2 = (np.array(v, dtype=float) for v in params.values())
    z = x @ W1 + b1
    h = np.maximum(z, 0)
    d = 1 / (1 + np.exp(-(h @ W2 + b2))) - y
    g = d * W2 * (z > 0)
    return {
        "W1": (W1 - lr * np.outer(x, g)).tolist(),
        "b1": (b1 - lr * g).tolist(),
        "W2": (W2 - lr * d * h).tolist(),
        "b2": float(b2 - lr * d),
    }
