from typing import Any

import numpy as np
from scipy.special import logsumexp, softmax
from scipy.stats import multivariate_normal

SMALL_INPUTS = [[[[-10], [10]], [1], [[10]], [[[0.125]]], 0.5]]


def oracle(X: Any, weights: Any, means: Any, covariances: Any, reg: float) -> list[Any]:
    """SciPy's densities, and NumPy's weighted means and covariances."""
    logs = np.array([multivariate_normal(*each).logpdf(X) for each in zip(means, covariances)])
    logs = logs.reshape(len(weights), len(X)) + np.log(weights)[:, None]
    shares = softmax(logs, axis=0)
    ridge = np.diag([reg] * X.shape[1])
    return [
        shares.mean(axis=1),
        [np.average(X, axis=0, weights=share) for share in shares],
        [np.cov(X.T, aweights=share, bias=True) + ridge for share in shares],
        logsumexp(logs, axis=0).mean(),
    ]
