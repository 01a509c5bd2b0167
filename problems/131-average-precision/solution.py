import numpy as np


def average_precision(y: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, float]:
    """Return ap, of shape (classes,), and mean_ap."""
    order = np.argsort(-scores, axis=0, kind="stable")
    ranked = np.take_along_axis(scores, order, axis=0)
    found = np.take_along_axis(y, order, axis=0).cumsum(axis=0)
    precision = found / np.arange(1, len(y) + 1)[:, None]
    # The positives of a tie are all credited at its last row.
    ends_tie = np.diff(ranked, axis=0, append=np.inf) != 0
    credited = np.maximum.accumulate(found * ends_tie, axis=0)
    gained = np.diff(credited, axis=0, prepend=0)
    positives = y.sum(axis=0)
    ap = (gained * precision).sum(axis=0) / np.maximum(positives, 1)
    return ap, ap[positives > 0].mean()
