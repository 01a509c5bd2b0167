from collections.abc import Sequence


def dot(u: Sequence[float], v: Sequence[float]) -> float:
    return sum(left * right for left, right in zip(u, v))


def linear_gradients(
    X: list[list[float]], y: list[float], w: list[float], b: float
) -> tuple[list[float], float]:
    n = len(X)
    residuals = [dot(w, x) + b - target for x, target in zip(X, y)]
    dw = [2 / n * dot(residuals, column) for column in zip(*X)]
    db = 2 / n * sum(residuals)
    return dw, db


def fit_linear(
    X: list[list[float]], y: list[float], lr: float, epochs: int
) -> tuple[list[float], float]:
    """Return (w, b): the list of weights and the bias after training."""
    w = [0.0] * len(X[0])
    b = 0.0
    for _ in range(epochs):
        dw, db = linear_gradients(X, y, w, b)
        w = [weight - lr * gradient for weight, gradient in zip(w, dw)]
        b -= lr * db
    return w, b
