import torch


def f1_scores(y, predicted):
    tp = (y & predicted).sum(0)
    support = y.sum(0)
    total = support + predicted.sum(0)  # 2 TP + FP + FN
    per_class = 2 * tp / total.clamp(min=1)
    micro = 2 * tp.sum() / total.sum().clamp(min=1)
    weighted = torch.sum(per_class * support) / support.sum().clamp(min=1)
    return per_class, per_class.mean(), micro, weighted
