from typing import Any

from scipy.stats import mannwhitneyu
from sklearn.metrics import roc_curve

SMALL_INPUTS = [[[0, 1], [1e-10, 3e-10]], [[1, 0, 0], [2, 2.00001, 1]]]


def oracle(y: Any, scores: Any) -> tuple[Any, Any, float]:
    """The area comes from counting pairs, and not from the curve."""
    fpr, tpr, _ = roc_curve(y, scores, drop_intermediate=False)
    positives, negatives = scores[y == 1], scores[y == 0]
    wins = mannwhitneyu(positives, negatives, method="asymptotic").statistic
    return fpr, tpr, wins / (len(positives) * len(negatives))
