import numpy as np


def soft_threshold(value: float, amount: float) -> float:
    return np.sign(value) * max(abs(value) - amount, 0)


def lasso(X: np.ndarray, y: np.ndarray, alpha: float, sweeps: int) -> tuple[np.ndarray, float]:
    """Return w, of shape (features,), and b."""
    means = X.mean(axis=0)
    centred = X - means
    variances = (centred**2).mean(axis=0)
    residual = y - y.mean()
    w = np.zeros_like(means)
    for _ in range(sweeps):
        for j in np.flatnonzero(variances):
            column = centred[:, j]
            without = residual + w[j] * column
            w[j] = soft_threshold(column @ without / len(X), alpha) / variances[j]
            residual = without - w[j] * column
    return w, y.mean() - means @ w
