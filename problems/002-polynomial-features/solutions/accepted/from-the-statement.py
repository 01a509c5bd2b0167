import numpy as np


def polynomial_features(X, degree):
    X = np.array(X, dtype=float)
    powers = X[:, :, None] ** np.arange(1, degree + 1)
    return powers.reshape(len(X), -1).tolist()
