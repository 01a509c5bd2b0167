import math


def sigmoid(z: float) -> float:
    # 1 / (1 + e^-z), arranged so that no exponent is positive and nothing overflows.
    return math.exp(min(z, 0)) / (1 + math.exp(-abs(z)))


def dot(u: list[float], v: list[float]) -> float:
    return sum(u_j * v_j for u_j, v_j in zip(u, v))


def sgd_logistic(
    X: list[list[float]], y: list[int], lr: float, epochs: int
) -> tuple[list[float], float]:
    """Return (w, b), the weights and the bias after the last epoch."""
    w = [0.0] * len(X[0])
    b = 0.0
    for _ in range(epochs):
        for row, label in zip(X, y):
            error = sigmoid(dot(w, row) + b) - label
            w = [w_j - lr * error * x_j for w_j, x_j in zip(w, row)]
            b -= lr * error
    return w, b
