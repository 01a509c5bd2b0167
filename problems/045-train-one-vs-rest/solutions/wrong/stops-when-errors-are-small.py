import numpy as np


def fit_one_vs_rest(X, y, lr, epochs):
    X = np.array(X, dtype=float)
    classes, models = sorted(set(y)), []
    for c in classes:
        targets = np.array([label == c for label in y])
        w, b = np.zeros(X.shape[1]), 0.0
        for _ in range(epochs):
            errors = 1 / (1 + np.exp(-(X @ w + b))) - targets
            if np.all(np.abs(errors) < 0.01):
                break
            w -= lr * X.T @ errors / len(X)
            b -= lr * errors.mean()
        models.append((w, b))
    return classes, models
