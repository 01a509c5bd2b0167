import numpy as np


def expit(z):
    with np.errstate(over="ignore"):
        return 1 / (1 + np.exp(-z))


def train_and_score(train_X, train_y, test_X, test_y, lr, epochs):
    train = np.array(train_X, dtype=float)
    test = np.array(test_X, dtype=float)
    mean, std = train.mean(axis=0), train.std(axis=0)
    std[std == 0] = 1
    train = (train - mean) / std
    test = (test - mean) / std
    w = np.zeros(train.shape[1])
    b = 0.0
    for _ in range(epochs):
        errors = expit(train @ w + b) - np.array(train_y)
        w -= lr * (train.T @ errors) / len(train)
        b -= lr * errors.mean()
    predictions = expit(test @ w + b) >= 0.5
    return float(np.mean(predictions == np.array(test_y)))
