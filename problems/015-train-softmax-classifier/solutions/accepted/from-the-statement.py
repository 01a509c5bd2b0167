import numpy as np


def fit_softmax(X, y, num_classes, lr, epochs):
    X = np.array(X, dtype=float)
    targets = np.eye(num_classes)[y]
    W = np.zeros((num_classes, X.shape[1]))
    b = np.zeros(num_classes)
    for _ in range(epochs):
        z = X @ W.T + b
        e = np.exp(z - z.max(axis=1, keepdims=True))
        errors = e / e.sum(axis=1, keepdims=True) - targets
        W -= lr * (errors.T @ X) / len(X)
        b -= lr * errors.mean(axis=0)
    return W.tolist(), b.tolist()
