import numpy as np


def ratio(top: np.ndarray, count: np.ndarray) -> np.ndarray:
    return top / np.maximum(count, 1)


def f1(tp: np.ndarray, fp: np.ndarray, fn: np.ndarray) -> np.ndarray:
    return ratio(2 * tp, 2 * tp + fp + fn)


def f1_scores(y: np.ndarray, predicted: np.ndarray) -> tuple[np.ndarray, float, float, float]:
    """Return per_class, of shape (classes,), then macro, micro and weighted."""
    tp = (y & predicted).sum(axis=0)
    fp = (~y & predicted).sum(axis=0)
    fn = (y & ~predicted).sum(axis=0)
    per_class = f1(tp, fp, fn)
    macro = per_class.mean()
    micro = f1(tp.sum(), fp.sum(), fn.sum())
    support = y.sum(axis=0)
    weighted = ratio(per_class @ support, support.sum())
    return per_class, macro, float(micro), float(weighted)
