import math


def dot(u: list[float], v: list[float]) -> float:
    return sum(a * b for a, b in zip(u, v))


def cosine(u: list[float], v: list[float]) -> float:
    lengths = math.sqrt(dot(u, u)) * math.sqrt(dot(v, v))
    return dot(u, v) / lengths if lengths else 0.0


def zero_shot_labels(
    embeddings: list[list[float]], label_vectors: dict[str, list[float]]
) -> tuple[list[str], list[float]]:
    """Return the most similar label for each embedding, and each of those similarities."""
    names = sorted(label_vectors)
    labels, similarities = [], []
    for row in embeddings:
        scores = [cosine(row, label_vectors[name]) for name in names]
        best = max(scores)
        labels.append(names[scores.index(best)])
        similarities.append(best)
    return labels, similarities
