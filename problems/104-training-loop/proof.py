from typing import Any

import numpy as np
from scipy.special import log_softmax

SMALL_INPUTS = [
    [
        {"weight": [[1], [0]], "bias": [0, 0]},
        1,
        [[1], [0], [2], [-1], [3]],
        [0, 1, 1, 0, 1],
        [[1]],
        [1],
        2,
        3,
    ],
]


def oracle(
    weights: Any, lr: float, X: Any, y: Any, X_val: Any, y_val: Any, epochs: int, batch_size: int
) -> dict[str, Any]:
    """With no autograd and no modules: the norm and the gradients are written out."""
    weight, bias = weights["weight"], weights["bias"]
    mean, variance = 0.0, 1.0
    train_losses, val_losses = [], []
    for _ in range(epochs):
        losses: list[float] = []
        for start in range(0, len(X), batch_size):
            rows = X[start : start + batch_size]
            targets = np.eye(len(bias))[y[start : start + batch_size]]
            mean, variance = (mean + rows.mean(0)) / 2, (variance + rows.var(0, ddof=1)) / 2
            normed = (rows - rows.mean(0)) / np.sqrt(rows.var(0) + 0.25)
            logs = log_softmax(normed @ weight.T + bias, axis=1)
            losses.extend(-(logs * targets).sum(1))
            errors = (np.exp(logs) - targets) / len(rows)
            weight, bias = weight - lr * errors.T @ normed, bias - lr * errors.sum(0)
        logs = log_softmax((X_val - mean) / np.sqrt(variance + 0.25) @ weight.T + bias, axis=1)
        train_losses.append(np.mean(losses))
        val_losses.append(-logs[np.arange(len(y_val)), y_val].mean())
    return {"train_losses": train_losses, "val_losses": val_losses, "weight": weight, "bias": bias}
