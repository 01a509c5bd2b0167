import numpy as np


def train(X, labels):
    return np.array([X[labels == c].mean(axis=0) for c in range(labels.max() + 1)])


def distances(X, centroids):
    return ((X[:, None] - centroids) ** 2).sum(axis=2)


def self_train(X, y, X_new, threshold, max_rounds):
    X, labels = np.array(X, dtype=float), np.array(y)
    centroids = train(X, labels)
    for _ in range(max_rounds):
        D = distances(X, centroids)
        confidence = 1 / np.exp(D.min(axis=1, keepdims=True) - D).sum(axis=1)
        sure = (labels == -1) & (confidence >= threshold)
        labels[sure] = D.argmin(axis=1)[sure]
        centroids = train(X, labels)
    predictions = distances(np.array(X_new), centroids).argmin(axis=1)
    return labels.tolist(), centroids.tolist(), predictions.tolist()
