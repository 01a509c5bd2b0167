import numpy as np


def focal_loss(logits, targets, alpha, gamma):
    p = (1 + np.tanh(logits / 2)) / 2
    softplus = np.maximum(logits, 0) + np.log(1 + np.exp(-np.abs(logits)))
    objects = alpha * (1 - p) ** gamma * (softplus - logits)
    background = (1 - alpha) * p**gamma * softplus
    losses = targets * objects + (1 - targets) * background
    return losses, np.sum(losses) / (np.count_nonzero(targets) or 1)
