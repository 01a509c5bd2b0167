import numpy as np


def triplet_loss(anchors, positives, negatives, margin):
    A = np.array(anchors, dtype=float)
    near = np.sum((A - positives) ** 2, axis=1)
    far = np.sum((A - negatives) ** 2, axis=1)
    return float(np.maximum(0, near - far + margin).mean())
