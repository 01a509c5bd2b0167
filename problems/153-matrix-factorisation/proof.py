from typing import Any

import numpy as np


def ridge(features: Any, targets: Any, reg: float) -> Any:
    """Plain least squares by SVD, with the penalty as extra rows, and no normal equations."""
    rank = features.shape[1]
    rows = np.vstack([features[targets > 0], np.sqrt(reg) * np.eye(rank)])
    return np.linalg.lstsq(rows, np.append(targets[targets > 0], np.zeros(rank)))[0]


def oracle(ratings: Any, V: Any, reg: float) -> Any:
    U = np.array([ridge(V, row, reg) for row in ratings])
    return U, [ridge(U, column, reg) for column in ratings.T]
