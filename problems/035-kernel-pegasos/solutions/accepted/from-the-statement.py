import numpy as np


def pegasos_kernel_svm(data, labels, kernel, lambda_val, iterations, sigma):
    X, y = np.array(data, dtype=float), np.array(labels)
    if kernel == "linear":
        K = X @ X.T
    else:
        K = np.exp(-((X[:, None] - X) ** 2).sum(axis=2) / (2 * sigma**2))
    alphas, b = np.zeros(len(X)), 0.0
    for t in range(1, iterations + 1):
        eta = 1 / (lambda_val * t)
        for i in range(len(X)):
            margin = y[i] * ((alphas * y) @ K[i] + b)
            alphas[i] *= 1 - eta * lambda_val
            if margin < 1:
                alphas[i] += eta
                b += eta * y[i]
    return alphas.tolist(), float(b)
