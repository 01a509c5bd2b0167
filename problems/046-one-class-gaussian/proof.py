from typing import Any

from scipy.stats import multivariate_normal
from sklearn.covariance import empirical_covariance

from judge.verify.draw import Draw

SMALL_INPUTS = [
    [[[0], [2]], [[100]], 0, -5],
    [[[0], [0.002]], [[0.003]], 0, 0],
    [[[1]], [[2]], 1, -1],
    [[[0, 0], [1, 0], [0, 1]], [[1, 1]], 0, -2],
]


def generate(draw: Draw) -> list[Any]:
    width = draw.count(1, 3)
    X = draw.matrix(draw.count(2, 8), width)
    X_new = draw.matrix(draw.count(1, 3), width, limit=draw.choice([4, 4, 4, 90]))
    return [X, X_new, draw.choice([0.1, 0.5, 1, 2]), draw.randint(-9, -1)]


def oracle(
    X: list[list[float]], X_new: list[list[float]], ridge: float, threshold: float
) -> list[Any]:
    covariance = empirical_covariance(X)
    covariance.flat[:: len(covariance) + 1] += ridge
    gaussian = multivariate_normal([sum(column) / len(X) for column in zip(*X)], covariance)
    log_densities = [float(gaussian.logpdf(row)) for row in X_new]
    return [log_densities, [value < threshold for value in log_densities]]
