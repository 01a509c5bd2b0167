import math
from typing import Any

from sklearn.metrics import mutual_info_score

from judge.verify.draw import Draw

SMALL_INPUTS = [[[1, 11], [11, 1]]]


def generate(draw: Draw) -> list[Any]:
    n = draw.count(1, 16)
    values, labels = (draw.classes(draw.choice([1, 2, 2, 3, 3, 4])) for _ in range(2))
    return [draw.choices(values, k=n), draw.choices(labels, k=n)]


def oracle(values: list[Any], labels: list[Any]) -> float:
    """Information gain is mutual information, which scikit-learn measures in nats."""
    return float(mutual_info_score(values, labels)) / math.log(2)
