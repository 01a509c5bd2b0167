def squared_distance(a: list[float], b: list[float]) -> float:
    return sum((p - q) ** 2 for p, q in zip(a, b))


def nearest(point: list[float], centroids: list[list[float]]) -> int:
    distances = [squared_distance(point, centroid) for centroid in centroids]
    return distances.index(min(distances))  # index finds the first of equals.


def move(centroid: list[float], members: list[list[float]]) -> list[float]:
    if not members:
        return centroid
    return [sum(column) / len(members) for column in zip(*members)]


def kmeans(
    points: list[list[float]], centroids: list[list[float]], max_iters: int
) -> tuple[list[list[float]], list[int]]:
    """Return the final centroids, and the index of the centroid assigned to each point."""
    previous = None
    for _ in range(max_iters):
        assignments = [nearest(point, centroids) for point in points]
        if assignments == previous:
            break
        centroids = [
            move(centroid, [point for point, a in zip(points, assignments) if a == k])
            for k, centroid in enumerate(centroids)
        ]
        previous = assignments
    return centroids, assignments
