import numpy as np


def em_step(X, weights, means, covariances, reg):
    n, d = X.shape
    logs = np.empty((len(weights), n))
    for k, (mean, covariance) in enumerate(zip(means, covariances)):
        squares = np.sum((X - mean).T * np.linalg.solve(covariance, (X - mean).T), axis=0)
        scale = np.sqrt((2 * np.pi) ** d * np.linalg.det(covariance))
        logs[k] = np.log(weights[k] / scale) - squares / 2
    top = logs.max(axis=0)
    powers = np.exp(logs - top)
    r = powers / powers.sum(axis=0)
    new_means = [share @ X / share.sum() for share in r]
    new_covariances = [
        (share * X.T) @ X / share.sum() - np.outer(mean, mean) + reg * np.eye(d)
        for share, mean in zip(r, new_means)
    ]
    return r.mean(axis=1), new_means, new_covariances, np.mean(top + np.log(powers.sum(axis=0)))
