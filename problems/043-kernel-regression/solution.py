import math


def squared_distance(a: list[float], b: list[float]) -> float:
    return sum((p - q) ** 2 for p, q in zip(a, b))


def kernel_regression(
    X: list[list[float]], y: list[float], X_new: list[list[float]], bandwidth: float
) -> list[float]:
    """Return the predicted target for each row of X_new."""
    predictions = []
    for query in X_new:
        distances = [squared_distance(row, query) for row in X]
        # Measured from the nearest row, the largest weight is 1, so the sum is never 0.
        nearest = min(distances)
        weights = [math.exp((nearest - d) / (2 * bandwidth**2)) for d in distances]
        total = sum(weight * target for weight, target in zip(weights, y))
        predictions.append(total / sum(weights))
    return predictions
