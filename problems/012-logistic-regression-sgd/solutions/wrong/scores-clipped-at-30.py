import math


def sigmoid(z: float) -> float:
    return 1 / (1 + math.exp(-min(max(z, -30), 30)))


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
