def distance(u: list[float], v: list[float]) -> float:
    return sum((x - y) ** 2 for x, y in zip(u, v))


def triplet_loss(
    anchors: list[list[float]],
    positives: list[list[float]],
    negatives: list[list[float]],
    margin: float,
) -> float:
    """Return the mean loss of the triplets."""
    triplets = zip(anchors, positives, negatives)
    losses = [max(0, distance(a, p) - distance(a, n) + margin) for a, p, n in triplets]
    return sum(losses) / len(losses)
