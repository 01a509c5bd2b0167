from typing import Any

from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist

SMALL_INPUTS = [[[[0], [2], [3], [7], [-9]], "average"], [[[0], [2], [3], [6], [-7]], "average"]]


def oracle(X: Any, linkage: str) -> tuple[Any, Any]:
    table = hierarchy.linkage(pdist(X), linkage)
    return table[:, :2], table[:, 2]
