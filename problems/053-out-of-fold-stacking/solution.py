import numpy as np

Point = tuple[float, float]


def mean(values: list[float]) -> float:
    return sum(values) / len(values)


def line(train: list[Point], query: float) -> float:
    x_mean, y_mean = mean([x for x, _ in train]), mean([y for _, y in train])
    spread = sum((x - x_mean) ** 2 for x, _ in train)
    # The x offsets add up to 0, so there is no need to centre y as well.
    slope = sum((x - x_mean) * y for x, y in train) / spread if spread else 0
    return y_mean + slope * (query - x_mean)


def neighbours(train: list[Point], query: float, k: int) -> float:
    # The sort is stable, so equally near rows keep their order.
    nearest = sorted(train, key=lambda point: abs(point[0] - query))[:k]
    return mean([y for _, y in nearest])


def stacking(
    xs: list[float], ys: list[float], folds: list[int], k: int, alpha: float, xs_new: list[float]
) -> tuple[list[list[float]], list[float], list[float]]:
    """Return the out-of-fold matrix Z, the two weights, and the predictions for xs_new."""
    points = list(zip(xs, ys))
    out_of_fold = []
    for x, fold in zip(xs, folds):
        train = [point for point, other in zip(points, folds) if other != fold]
        out_of_fold.append([line(train, x), neighbours(train, x, k)])

    Z = np.array(out_of_fold)
    w1, w2 = np.linalg.solve(Z.T @ Z + alpha * np.eye(2), Z.T @ ys).tolist()
    predictions = [w1 * line(points, x) + w2 * neighbours(points, x, k) for x in xs_new]
    return out_of_fold, [w1, w2], predictions
