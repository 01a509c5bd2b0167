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


def bagging(
    X: list[list[float]], y: list[float], samples: list[list[int]], X_new: list[list[float]]
) -> tuple[list[float], list[float | None]]:
    """Return the predictions for X_new, and the out-of-bag prediction for each row of X."""
    stumps = [fit_stump([X[i] for i in sample], [y[i] for i in sample]) for sample in samples]
    predictions = [mean([predict(stump, row) for stump in stumps]) for row in X_new]
    out_of_bag = []
    for i, row in enumerate(X):
        unseen = [predict(stump, row) for stump, sample in zip(stumps, samples) if i not in sample]
        out_of_bag.append(mean(unseen) if unseen else None)
    return predictions, out_of_bag
