from typing import Any

import numpy as np
from sklearn.cluster import DBSCAN

SMALL_INPUTS = [
    [[[-3], [-3], [-2], [0], [2], [3], [3]], 2, 4],
    [[[3], [3], [2], [-2], [-3], [-3], [0]], 2, 4],
    [[[0], [5], [6], [7], [1], [2]], 1, 3],
    [[[0], [3], [1], [2]], 1, 2],
]


def oracle(X: Any, eps: float, min_points: int) -> tuple[Any, Any]:
    model = DBSCAN(eps, min_samples=min_points, algorithm="kd_tree").fit(X)
    return model.labels_, np.isin(np.arange(len(X)), model.core_sample_indices_)
