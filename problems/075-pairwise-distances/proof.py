from typing import Any

from scipy.spatial.distance import cdist


def oracle(a: Any, b: Any) -> Any:
    return cdist(a, b, "sqeuclidean")
