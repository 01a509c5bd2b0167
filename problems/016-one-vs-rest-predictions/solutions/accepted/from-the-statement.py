import numpy as np


def predict_one_vs_rest(X, models):
    W = np.array([w for w, _ in models], dtype=float)
    biases = np.array([b for _, b in models], dtype=float)
    scores = np.array(X, dtype=float) @ W.T + biases
    return scores.argmax(axis=1).tolist()
