import math


def sigmoid(z: float) -> float:
    return 1 / (1 + math.exp(-min(max(z, -30), 30)))


def dot(u: list[float], v: list[float]) -> float:
    return sum(u_j * v_j for u_j, v_j in zip(u, v))


def fit_logistic_l2(
    X: list[list[float]], y: list[int], lr: float, epochs: int, lam: float
) -> tuple[list[float], float]:
    """Return (w, b), the weights and the bias after the last epoch."""
    n = len(X)
    columns = [list(column) for column in zip(*X)]
    w = [0.0] * len(columns)
    b = 0.0
    for _ in range(epochs):
        errors = [sigmoid(dot(w, row) + b) - label for row, label in zip(X, y)]
        dw = [dot(errors, column) / n + lam * w_j for column, w_j in zip(columns, w)]
        db = sum(errors) / n
        w = [w_j - lr * dw_j for w_j, dw_j in zip(w, dw)]
        b -= lr * db
    return w, b
