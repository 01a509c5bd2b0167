import numpy as np


def ridge(X, y, alpha):
    padded = np.c_[X, np.ones(len(X))]
    penalty = np.diag([alpha] * X.shape[1] + [0])
    theta = np.linalg.inv(padded.T @ padded + penalty) @ padded.T @ y
    return theta[:-1], theta[-1]
