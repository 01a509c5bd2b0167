import numpy as np


def predict_linear(X, w, b):
    return (np.array(X, dtype=float) @ np.array(w, dtype=float) + b).tolist()
