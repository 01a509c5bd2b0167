import torch


def roc(y, scores):
    ranked, order = scores.sort(descending=True)
    flagged = ranked.unique_consecutive(return_counts=True)[1].cumsum(0)
    true_positives = y[order].cumsum(0)[flagged - 1]
    origin = torch.zeros(1)
    tpr = torch.cat([origin, true_positives / y.sum()])
    fpr = torch.cat([origin, (flagged - true_positives) / (1 - y).sum()])
    return fpr, tpr, torch.trapezoid(tpr, fpr)
