from collections.abc import Sequence


def dot(u: Sequence[float], v: Sequence[float]) -> float:
    return sum(left * right for left, right in zip(u, v))


def linear_gradients(
    X: list[list[float]], y: list[float], w: list[float], b: float
) -> tuple[list[float], float]:
    """Return (dw, db): a list with one gradient for each weight, and the gradient of the bias."""
    n = len(X)
    residuals = [dot(w, x) + b - target for x, target in zip(X, y)]
    dw = [2 / n * dot(residuals, column) for column in zip(*X)]
    db = 2 / n * sum(residuals)
    return dw, db
