import numpy as np


def gaussian_anomalies(X, X_new, ridge, threshold):
    X = np.array(X, dtype=float)
    n, d = X.shape
    mean = X.mean(axis=0)
    Z, Q = X - mean, np.array(X_new) - mean
    C = Z.T @ Z / n + ridge * np.eye(d)
    distances = np.sum(Q * np.linalg.solve(C, Q.T).T, axis=1)
    logs = -0.5 * (d * np.log(2 * np.pi) + np.linalg.slogdet(C)[1] + distances)
    return logs.tolist(), ((logs < threshold) & ~np.isclose(logs, threshold)).tolist()
