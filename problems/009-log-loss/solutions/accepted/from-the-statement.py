import numpy as np


def log_loss(y_true, probs):
    y = np.array(y_true)
    p = np.clip(np.array(probs, dtype=float), 1e-15, 1 - 1e-15)
    return float(-np.mean(y * np.log(p) + (1 - y) * np.log(1 - p)))
