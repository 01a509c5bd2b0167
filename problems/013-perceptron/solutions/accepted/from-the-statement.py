import numpy as np


def perceptron(X, y, epochs):
    X = np.array(X, dtype=float)
    w = np.zeros(X.shape[1])
    b = 0.0
    mistakes = 0
    for _ in range(epochs):
        before = mistakes
        for row, label in zip(X, y):
            if label * (row @ w + b) <= 0:
                w += label * row
                b += label
                mistakes += 1
        if mistakes == before:
            break
    return w.tolist(), b, mistakes
