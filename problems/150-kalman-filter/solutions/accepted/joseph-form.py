import numpy as np


def kalman_filter(zs, seen, x, P, F, Q, H, R):
    means, covariances = np.empty((len(zs), len(x))), np.empty((len(zs), *P.shape))
    for t in range(len(zs)):
        x, P = F.dot(x), F.dot(P).dot(F.T) + Q
        K = P @ H.T @ np.linalg.inv(H @ P @ H.T + R) * seen[t]
        kept = np.eye(len(x)) - K @ H
        x, P = kept @ x + K @ zs[t], kept @ P @ kept.T + K @ R @ K.T
        means[t], covariances[t] = x, P
    return means, covariances
