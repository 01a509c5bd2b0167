import numpy as np


def calibration(probs, y, bins):
    top, right = probs.max(1), probs.argmax(1) == y
    edges = np.linspace(0, 1, bins + 1)
    confidence, accuracy, ece = np.zeros(bins), np.zeros(bins), 0
    for b in range(bins):
        inside = (top > edges[b]) & (top <= edges[b + 1])
        if inside.any():
            confidence[b], accuracy[b] = top[inside].mean(), right[inside].mean()
            ece += inside.mean() * abs(accuracy[b] - confidence[b])
    return confidence, accuracy, ece
