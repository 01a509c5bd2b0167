import numpy as np


def predict_logistic(X, w, b, threshold):
    z = np.array(X, dtype=float) @ np.array(w) + b
    with np.errstate(over="ignore"):
        p = 1 / (1 + np.exp(-z))
    return p.tolist(), (p >= threshold).astype(int).tolist()
