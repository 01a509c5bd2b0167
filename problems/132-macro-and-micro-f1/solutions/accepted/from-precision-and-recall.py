import numpy as np


def f1(truth, guess):
    hits = np.sum(truth & guess)
    if hits == 0:
        return 0.0
    precision, recall = hits / guess.sum(), hits / truth.sum()
    return 2 * precision * recall / (precision + recall)


def f1_scores(y, predicted):
    each = [f1(truth, guess) for truth, guess in zip(y.T, predicted.T)]
    weighted = np.average(each, weights=y.sum(0)) if y.any() else 0
    return each, np.mean(each), f1(y, predicted), weighted
