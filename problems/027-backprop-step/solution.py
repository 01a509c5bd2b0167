import math
from typing import Any


def sigmoid(score: float) -> float:
    # Either way exp gets nothing positive, so it cannot overflow.
    if score >= 0:
        return 1 / (1 + math.exp(-score))
    return math.exp(score) / (1 + math.exp(score))


def descend(values: list[float], gradients: list[float], lr: float) -> list[float]:
    return [value - lr * gradient for value, gradient in zip(values, gradients)]


def mlp_step(x: list[float], y: int, params: dict[str, Any], lr: float) -> dict[str, Any]:
    """Return the parameters "W1", "b1", "W2" and "b2" after one training step."""
    W1, b1, W2, b2 = params["W1"], params["b1"], params["W2"], params["b2"]

    z = [sum(x_i * row[j] for x_i, row in zip(x, W1)) + b1[j] for j in range(len(b1))]
    h = [max(z_j, 0) for z_j in z]
    p = sigmoid(sum(h_j * w_j for h_j, w_j in zip(h, W2)) + b2)

    d = p - y
    g = [d * w_j if z_j > 0 else 0 for z_j, w_j in zip(z, W2)]

    return {
        "W1": [descend(row, [g_j * x_i for g_j in g], lr) for x_i, row in zip(x, W1)],
        "b1": descend(b1, g, lr),
        "W2": descend(W2, [d * h_j for h_j in h], lr),
        "b2": b2 - lr * d,
    }
