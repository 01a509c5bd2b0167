import math

UNKNOWN = -1


def train(X: list[list[float]], labels: list[int]) -> list[list[float]]:
    centroids = []
    for k in range(max(labels) + 1):
        members = [row for row, label in zip(X, labels) if label == k]
        centroids.append([sum(column) / len(members) for column in zip(*members)])
    return centroids


def classify(row: list[float], centroids: list[list[float]]) -> tuple[int, float]:
    distances = [sum((x - c) ** 2 for x, c in zip(row, centroid)) for centroid in centroids]
    least = min(distances)
    confidence = 1 / sum(math.exp(least - d) for d in distances)
    return distances.index(least), confidence


def self_train(
    X: list[list[float]], y: list[int], X_new: list[list[float]], threshold: float, max_rounds: int
) -> tuple[list[int], list[list[float]], list[int]]:
    """Return the final labels of X, the final centroids, and a class for each row of X_new."""
    labels = list(y)
    centroids = train(X, labels)
    for _ in range(max_rounds):
        for i, row in enumerate(X):
            guess, confidence = classify(row, centroids)
            if labels[i] == UNKNOWN and confidence >= threshold:
                labels[i] = guess
        centroids = train(X, labels)
    return labels, centroids, [classify(row, centroids)[0] for row in X_new]
