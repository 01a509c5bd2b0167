import math
from itertools import pairwise

# A feature, a threshold, and the predictions on the left and on the right.
Stump = tuple[int, float, float, float]


def mean(values: list[float]) -> float:
    return sum(values) / len(values)


def squared_error(values: list[float]) -> float:
    centre = mean(values)
    return sum((value - centre) ** 2 for value in values)


def fit_stump(X: list[list[float]], targets: list[float]) -> Stump:
    best, best_score = None, math.inf
    for feature, column in enumerate(zip(*X)):
        for low, high in pairwise(sorted(set(column))):
            threshold = (low + high) / 2
            left = [t for value, t in zip(column, targets) if value <= threshold]
            right = [t for value, t in zip(column, targets) if value > threshold]
            score = squared_error(left) + squared_error(right)
            if score < best_score:  # Strictly lower, so the earliest of equal splits stays.
                best, best_score = (feature, threshold, mean(left), mean(right)), score
    return best or (0, math.inf, mean(targets), math.nan)  # With no split, every row goes left.


def predict(stump: Stump, row: list[float]) -> float:
    feature, threshold, left, right = stump
    return left if row[feature] <= threshold else right


def gradient_boosting(
    X: list[list[float]], y: list[float], rounds: int, lr: float, X_new: list[list[float]]
) -> tuple[list[float], list[float]]:
    """Return the predictions for X_new, and the training loss after each round."""
    start = mean(y)
    residuals = [target - start for target in y]
    predictions = [start] * len(X_new)
    losses = []
    for _ in range(rounds):
        stump = fit_stump(X, residuals)
        residuals = [r - lr * predict(stump, row) for r, row in zip(residuals, X)]
        predictions = [p + lr * predict(stump, row) for p, row in zip(predictions, X_new)]
        losses.append(mean([r**2 for r in residuals]))
    return predictions, losses
