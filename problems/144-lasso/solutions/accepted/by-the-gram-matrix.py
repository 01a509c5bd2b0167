import numpy as np


def lasso(X, y, alpha, sweeps):
    centred = X - X.mean(0)
    gram, targets = centred.T @ centred, centred.T @ (y - y.mean())
    w, limit = np.zeros(X.shape[1], X.dtype), len(X) * alpha
    for _ in range(sweeps):
        for j in range(len(w)):
            w[j] = 0
            rho = targets[j] - gram[j] @ w
            if rho > limit:
                w[j] = (rho - limit) / gram[j, j]
            elif rho < -limit:
                w[j] = (rho + limit) / gram[j, j]
    return w, np.mean(y - X @ w)
