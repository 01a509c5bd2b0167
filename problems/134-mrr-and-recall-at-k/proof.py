from fractions import Fraction
from statistics import mean
from typing import Any


def oracle(retrieved: Any, relevant: Any, k: int) -> tuple[float, float]:
    """With sets and exact fractions."""
    reciprocals, recalls = [], []
    for listed, row in zip(retrieved.tolist(), relevant):
        if wanted := set(row.nonzero()[0].tolist()):
            places = [listed.index(document) + 1 for document in wanted & set(listed)]
            reciprocals.append(Fraction(1, min(places)) if places else Fraction(0))
            recalls.append(1 - Fraction(len(wanted - set(listed[:k])), len(wanted)))
    return float(mean(reciprocals)), float(mean(recalls))
