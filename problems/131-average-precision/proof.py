from typing import Any

from sklearn.metrics import average_precision_score

SMALL_INPUTS = [[[[0], [1]], [[1e-10], [3e-10]]]]


def oracle(y: Any, scores: Any) -> tuple[list[float], float]:
    present = {c: average_precision_score(y[:, c], scores[:, c]) for c in y.any(0).nonzero()[0]}
    return [present.get(c, 0) for c in range(y.shape[1])], sum(present.values()) / len(present)
