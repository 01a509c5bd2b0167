import math


def sigmoid(z: float) -> float:
    # 1 / (1 + e^-z), arranged so that no exponent is positive and nothing overflows.
    return math.exp(min(z, 0)) / (1 + math.exp(-abs(z)))


def dot(u: list[float], v: list[float]) -> float:
    return sum(u_j * v_j for u_j, v_j in zip(u, v))


def standardize(rows: list[list[float]], train: list[list[float]]) -> list[list[float]]:
    columns = list(zip(*train))
    means = [sum(column) / len(train) for column in columns]
    squares = [sum((x - mean) ** 2 for x in column) for column, mean in zip(columns, means)]
    stds = [math.sqrt(total / len(train)) or 1 for total in squares]
    return [[(x - mean) / std for x, mean, std in zip(row, means, stds)] for row in rows]


def fit(X: list[list[float]], y: list[int], lr: float, epochs: int) -> tuple[list[float], float]:
    w = [0.0] * len(X[0])
    b = 0.0
    for _ in range(epochs):
        errors = [sigmoid(dot(w, row) + b) - label for row, label in zip(X, y)]
        dw = [dot(errors, list(column)) / len(X) for column in zip(*X)]
        db = sum(errors) / len(X)
        w = [w_j - lr * dw_j for w_j, dw_j in zip(w, dw)]
        b -= lr * db
    return w, b


def train_and_score(
    train_X: list[list[float]],
    train_y: list[int],
    test_X: list[list[float]],
    test_y: list[int],
    lr: float,
    epochs: int,
) -> float:
    """Return the share of test rows that the trained model labels correctly."""
    w, b = fit(standardize(train_X, train_X), train_y, lr, epochs)
    probabilities = [sigmoid(dot(w, x) + b) for x in standardize(test_X, train_X)]
    predictions = [1 if p >= 0.5 else 0 for p in probabilities]
    correct = sum(predicted == actual for predicted, actual in zip(predictions, test_y))
    return correct / len(test_y)
