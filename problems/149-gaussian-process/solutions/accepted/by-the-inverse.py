import numpy as np


def gaussian_process(X, y, X_new, length, signal, noise):
    def k(A, B):
        squares = (A * A).sum(1)[:, None] + (B * B).sum(1) - 2 * A @ B.T
        return signal * np.exp(-0.5 * squares / length / length)

    C = k(X, X) + noise * np.eye(len(X))
    inverse, across = np.linalg.inv(C), k(X_new, X)
    covariance = k(X_new, X_new) - across @ inverse @ across.T
    evidence = -0.5 * y @ inverse @ y - 0.5 * np.log(np.linalg.det(2 * np.pi * C))
    return across @ inverse @ y, np.diag(covariance), evidence
