import numpy as np


def ridge(X, y, alpha):
    padded = np.hstack([np.ones((len(X), 1)), X])
    penalty = alpha * np.eye(padded.shape[1])
    penalty[0, 0] = 0
    theta = np.linalg.inv(padded.T @ padded + penalty) @ (padded.T @ y)
    return theta[1:], theta[0]
