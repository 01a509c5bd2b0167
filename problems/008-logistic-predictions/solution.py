import math


def sigmoid(z: float) -> float:
    # 1 / (1 + e^-z), arranged so that no exponent is positive and nothing overflows.
    return math.exp(min(z, 0)) / (1 + math.exp(-abs(z)))


def dot(u: list[float], v: list[float]) -> float:
    return sum(u_j * v_j for u_j, v_j in zip(u, v))


def predict_logistic(
    X: list[list[float]], w: list[float], b: float, threshold: float
) -> tuple[list[float], list[int]]:
    """Return (probabilities, labels), each with one entry for every row of X."""
    probabilities = [sigmoid(dot(w, row) + b) for row in X]
    labels = [1 if p >= threshold else 0 for p in probabilities]
    return probabilities, labels
