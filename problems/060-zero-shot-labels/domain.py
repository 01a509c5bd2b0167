from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler", embeddings: list[list[float]], label_vectors: dict[str, list[float]]
) -> list[Any]:
    """Some vectors are as tiny as can be, and some lie along an axis, where ties are exact."""
    vectors = list(label_vectors.values())
    if sampler.chance(0.2):
        for vector in embeddings + vectors:
            if sampler.chance(0.5):
                vector[:] = [float(f"{sampler.integer(-3, 3)}e-12") for _ in vector]
    elif sampler.chance(0.15):
        for vector in vectors:
            vector[:] = sampler.shuffled([sampler.integer(-1, 1)] + [0] * (len(vector) - 1))
    return [embeddings, label_vectors]


def objection(embeddings: list[list[float]], label_vectors: dict[str, list[float]]) -> str | None:
    if any(0 < abs(x) < 1e-12 for row in [*embeddings, *label_vectors.values()] for x in row):
        return "An entry that is not 0 must have a size of at least 1e-12."
    return None
