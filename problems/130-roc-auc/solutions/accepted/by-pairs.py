import numpy as np


def roc(y, scores):
    positives, negatives = scores[y == 1], scores[y == 0]
    thresholds = [np.inf, *sorted(set(scores.tolist()), reverse=True)]
    fpr = [np.mean(negatives >= t) for t in thresholds]
    tpr = [np.mean(positives >= t) for t in thresholds]
    wins = [1 if p > n else 0.5 if p == n else 0 for p in positives for n in negatives]
    return fpr, tpr, sum(wins) / len(wins)
