from typing import Any

import numpy as np
from sklearn.metrics import f1_score


def oracle(y: Any, predicted: Any) -> list[Any]:
    """With one more column, not scored, since scikit-learn reads a single one as two classes."""
    labels = np.arange(y.shape[1])
    y, predicted = (np.pad(each, [(0, 0), (0, 1)]) for each in (y, predicted))
    return [
        f1_score(y, predicted, labels=labels, average=average, zero_division=0)
        for average in (None, "macro", "micro", "weighted")
    ]
