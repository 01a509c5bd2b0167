import math


def dot(w: list[float], x: list[float]) -> float:
    return sum(w_j * x_j for w_j, x_j in zip(w, x))


def softmax(scores: list[float]) -> list[float]:
    top = max(scores)
    powers = [math.exp(z - top) for z in scores]
    total = sum(powers)
    return [power / total for power in powers]


def fit_softmax(
    X: list[list[float]], y: list[int], num_classes: int, lr: float, epochs: int
) -> tuple[list[list[float]], list[float]]:
    """Return the trained weights, one row for each class, and the biases."""
    n, features = len(X), len(X[0])
    W = [[0.0] * features for _ in range(num_classes)]
    b = [0.0] * num_classes
    for _ in range(epochs):
        # Every probability is worked out before any parameter moves.
        P = [softmax([dot(w, x) + bias for w, bias in zip(W, b)]) for x in X]
        for k in range(num_classes):
            errors = [p[k] - 1 if label == k else p[k] for p, label in zip(P, y)]
            dw = [sum(g * x[j] for g, x in zip(errors, X)) / n for j in range(features)]
            db = sum(errors) / n
            W[k] = [w_j - lr * dw_j for w_j, dw_j in zip(W[k], dw)]
            b[k] -= lr * db
    return W, b
