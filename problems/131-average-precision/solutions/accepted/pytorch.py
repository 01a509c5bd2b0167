import torch


def average_precision(y, scores):
    # With the scores negated, searchsorted counts the rows that score at least as much.
    ranked, order = (-scores.T).contiguous().sort(dim=1)
    labels = y.T.gather(1, order)
    flagged = torch.searchsorted(ranked, ranked, right=True)
    precision = labels.cumsum(1).gather(1, flagged - 1) / flagged
    positives = labels.sum(1)
    ap = (precision * labels).sum(1) / positives.clamp(min=1)
    return ap, ap[positives > 0].mean()
