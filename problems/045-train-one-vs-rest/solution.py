import math

Label = int | str
Model = tuple[list[float], float]


def sigmoid(z: float) -> float:
    # 1 / (1 + e^-z), arranged so that no exponent is positive and nothing overflows.
    return math.exp(min(z, 0)) / (1 + math.exp(-abs(z)))


def dot(u: list[float], v: list[float]) -> float:
    return sum(u_j * v_j for u_j, v_j in zip(u, v))


def fit_logistic(X: list[list[float]], targets: list[int], lr: float, epochs: int) -> Model:
    n = len(X)
    columns = [list(column) for column in zip(*X)]
    w, b = [0.0] * len(columns), 0.0
    for _ in range(epochs):
        errors = [sigmoid(dot(w, row) + b) - t for row, t in zip(X, targets)]
        w = [w_j - lr * dot(errors, column) / n for w_j, column in zip(w, columns)]
        b -= lr * sum(errors) / n
    return w, b


def fit_one_vs_rest(
    X: list[list[float]], y: list[Label], lr: float, epochs: int
) -> tuple[list[Label], list[Model]]:
    """Return the sorted classes, and a pair (w, b) for each of them."""
    classes = sorted(set(y))
    models = [fit_logistic(X, [int(label == c) for label in y], lr, epochs) for c in classes]
    return classes, models
