import numpy as np


def gaussian_anomalies(
    X: list[list[float]], X_new: list[list[float]], ridge: float, threshold: float
) -> tuple[list[float], list[bool]]:
    """Return each new row's log density, and whether it is an anomaly."""
    rows = np.array(X)
    n, d = rows.shape
    mean = rows.mean(axis=0)
    centred = rows - mean
    covariance = centred.T @ centred / n + ridge * np.eye(d)

    offsets = np.array(X_new) - mean
    distances = np.sum(offsets * np.linalg.solve(covariance, offsets.T).T, axis=1)
    log_det = np.log(np.linalg.det(covariance))
    log_densities = -(d * np.log(2 * np.pi) + log_det + distances) / 2
    return log_densities.tolist(), (log_densities < threshold).tolist()
