from typing import Any

from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF


def oracle(X: Any, y: Any, X_new: Any, length: float, signal: float, noise: float) -> list[Any]:
    model = GaussianProcessRegressor(signal * RBF(length), alpha=noise, optimizer=None).fit(X, y)
    mean, deviation = model.predict(X_new, return_std=True)
    return [mean, deviation**2, model.log_marginal_likelihood_value_]
