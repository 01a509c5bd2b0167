UNKNOWN = -1


def neighbours_of(i: int, X: list[list[float]], k: int) -> list[int]:
    distances = [sum((a - b) ** 2 for a, b in zip(X[i], row)) for row in X]
    others = [j for j in range(len(X)) if j != i]
    return sorted(others, key=lambda j: distances[j])[:k]  # Equals keep their order.


def mean_of(rows: list[list[float]]) -> list[float]:
    return [sum(column) / len(rows) for column in zip(*rows)]


def best_class(row: list[float]) -> int:
    return row.index(max(row)) if any(row) else UNKNOWN


def propagate_labels(
    X: list[list[float]], y: list[int], k: int, n_iterations: int
) -> tuple[list[list[float]], list[int]]:
    """Return each row's score for each class, and each row's label."""
    neighbours = [neighbours_of(i, X, k) for i in range(len(X))]
    scores = [[float(label == c) for c in range(max(y) + 1)] for label in y]
    for _ in range(n_iterations):
        spread = [mean_of([scores[j] for j in near]) for near in neighbours]
        scores = [new if label == UNKNOWN else old for new, old, label in zip(spread, scores, y)]
    return scores, [best_class(row) for row in scores]
