import numpy as np


def roc(y: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray, float]:
    """Return fpr and tpr, each with one entry for each point of the curve, and auc."""
    order = np.argsort(-scores, kind="stable")
    ranked, labels = scores[order], y[order]
    ends_tie = np.append(ranked[:-1] != ranked[1:], True)
    true_positives = np.append(0, np.cumsum(labels)[ends_tie])
    false_positives = np.append(0, np.cumsum(1 - labels)[ends_tie])
    tpr = true_positives / true_positives[-1]
    fpr = false_positives / false_positives[-1]
    heights = (tpr[:-1] + tpr[1:]) / 2
    auc = np.diff(fpr) @ heights
    return fpr, tpr, auc
