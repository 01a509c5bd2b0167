from typing import Any

import numpy as np
from scipy.special import log_softmax

NAMES = ("hidden.weight", "hidden.bias", "out.weight", "out.bias")
WEIGHTS = dict(zip(NAMES, [[[1]], [0], [[1], [0]], [0, 0]]))
SMALL_INPUTS = [
    [WEIGHTS, [[1], [0], [2], [-1], [3]], [0, 1, 1, 0, 1], [[1]], [1], 1, 1, 3],
    [WEIGHTS, [[1], [0], [2], [-1], [3]], [0, 1, 1, 0, 1], [[1]], [0], 0.5, 2, 3],
    [WEIGHTS, [[1], [-1]], [1, 1], [[1]], [0], 1, 2, 2],
    [WEIGHTS, [[2], [0]], [0, 0], [[1]], [1], 0.5, 3, 2],
]


def oracle(
    weights: Any, X: Any, y: Any, X_val: Any, y_val: Any, lr: float, epochs: int, batch_size: int
) -> tuple[Any, Any, Any]:
    """With no autograd or modules: the norm, the gradients and the steps are written out."""
    params = [weights[name] for name in NAMES]
    speeds = [np.zeros_like(each) for each in params]
    classes, starts = len(params[3]), range(0, len(X) - 1, batch_size)
    mean, variance = 0.0, 1.0
    train_losses, val_losses, logits = [], [], []
    for epoch in range(epochs):
        losses: list[float] = []
        for step, start in enumerate(starts, epoch * len(starts)):
            rows = X[start : start + batch_size]
            targets = 0.9 * np.eye(classes)[y[start : start + batch_size]] + 0.1 / classes
            mean, variance = (mean + rows.mean(0)) / 2, (variance + rows.var(0, ddof=1)) / 2
            normed = (rows - rows.mean(0)) / np.sqrt(rows.var(0) + 0.25)
            hidden = np.tanh(normed @ params[0].T + params[1])
            logs = log_softmax(hidden @ params[2].T + params[3], axis=1)
            losses.extend(-(logs * targets).sum(1))
            outer = (np.exp(logs) - targets) / len(rows)
            inner = outer @ params[2] * (1 - hidden**2)
            grads = [inner.T @ normed, inner.sum(0), outer.T @ hidden, outer.sum(0)]
            scale = min(1, 0.5 / (np.sqrt(sum((each**2).sum() for each in grads)) + 1e-6))
            rate = lr * np.cos(np.pi * step / (2 * epochs * len(starts))) ** 2
            for i, decay in enumerate([0.1, 0, 0.1, 0]):
                speeds[i] = 0.9 * speeds[i] + scale * grads[i] + decay * params[i]
                params[i] = params[i] - rate * speeds[i]
        hidden = np.tanh((X_val - mean) / np.sqrt(variance + 0.25) @ params[0].T + params[1])
        logits.append(hidden @ params[2].T + params[3])
        train_losses.append(np.mean(losses))
        val_losses.append(-log_softmax(logits[-1], axis=1)[np.arange(len(y_val)), y_val].mean())
    return train_losses, val_losses, logits[int(np.argmin(val_losses))]
