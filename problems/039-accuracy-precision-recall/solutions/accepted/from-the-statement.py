import numpy as np


def evaluate_classifier(y_true, y_pred, method_name):
    truth, guess = y_true == 1, y_pred == 1
    hits = np.sum(truth & guess)
    return {
        "method": method_name,
        "accuracy": np.mean(truth == guess),
        "precision": hits / guess.sum() if guess.any() else 0.0,
        "recall": hits / truth.sum() if truth.any() else 0.0,
    }
