Label = int | str


def squared_distance(a: list[float], b: list[float]) -> float:
    return sum((p - q) ** 2 for p, q in zip(a, b))


def neighbours(X: list[list[float]], query: list[float], k: int) -> list[int]:
    distances = [squared_distance(row, query) for row in X]
    # The sort is stable, so equally near rows keep their order.
    return sorted(range(len(X)), key=lambda i: distances[i])[:k]


def winner(votes: list[Label]) -> Label:
    return max(sorted(votes), key=votes.count)  # max keeps the first of equals: the smallest.


def knn_predict(
    X: list[list[float]], y: list[Label], X_new: list[list[float]], k: int
) -> list[Label]:
    """Return the predicted label for each row of X_new."""
    return [winner([y[i] for i in neighbours(X, query, k)]) for query in X_new]
