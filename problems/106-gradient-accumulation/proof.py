from typing import Any

import numpy as np
from scipy.special import log_softmax

SMALL_INPUTS = [
    [{"weight": [[1], [0]], "bias": [0, 0]}, 1, [[1], [0], [2], [-1], [3]], [0, 1, 1, 0, 1], 3, 2],
]


def oracle(
    weights: Any, lr: float, X: Any, y: Any, batch_size: int, micro_size: int
) -> dict[str, Any]:
    """Whole batches at once, with the gradient and the momentum written out."""
    table = np.column_stack([weights["weight"], weights["bias"]])
    velocity, losses, calls = np.zeros_like(table), [], []
    for start in range(0, len(X), batch_size):
        rows = np.column_stack([X, np.ones(len(X))])[start : start + batch_size]
        targets = np.eye(len(table))[y[start : start + batch_size]]
        logs = log_softmax(rows @ table.T, axis=1)
        losses.append(-(logs * targets).sum() / len(rows))
        velocity = velocity / 2 + (np.exp(logs) - targets).T @ rows / len(rows)
        table = table - lr * velocity
        for left in range(len(rows), 0, -micro_size):
            calls.append(f"forward {min(left, micro_size)}, backward")
    weight, bias = table[:, :-1], table[:, -1]
    return {"losses": losses, "weight": weight, "bias": bias, "calls": ", ".join(calls)}
