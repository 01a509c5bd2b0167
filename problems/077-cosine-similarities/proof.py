from typing import Any

from sklearn.metrics.pairwise import cosine_similarity


def oracle(a: Any, b: Any) -> Any:
    return cosine_similarity(a, b)
