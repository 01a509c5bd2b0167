from typing import Any

import numpy as np
from sklearn.metrics import ndcg_score


def oracle(relevance: Any, scores: Any, k: int) -> list[float]:
    """scikit-learn takes gains, and needs two items: a worthless one goes last."""
    return [
        ndcg_score([np.append(np.exp2(grades) - 1, 0)], [np.append(row, -99)], k=k)
        for grades, row in zip(relevance, scores)
    ]
