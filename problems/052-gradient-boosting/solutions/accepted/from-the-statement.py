import numpy as np


def fit_stump(X, t):
    best, stump = np.inf, (0, np.inf, t.mean(), t.mean())
    for feature, column in enumerate(X.T):
        values = np.unique(column)
        for threshold in (values[:-1] + values[1:]) / 2:
            left, right = t[column <= threshold], t[column > threshold]
            error = np.sum((left - left.mean()) ** 2) + np.sum((right - right.mean()) ** 2)
            if error < best:
                best, stump = error, (feature, threshold, left.mean(), right.mean())
    return stump


def predict(stump, X):
    feature, threshold, left, right = stump
    return np.where(X[:, feature] <= threshold, left, right)


def gradient_boosting(X, y, rounds, lr, X_new):
    X, y, X_new = np.array(X, dtype=float), np.array(y, dtype=float), np.array(X_new)
    fitted, predictions = np.full(len(X), y.mean()), np.full(len(X_new), y.mean())
    losses = []
    for _ in range(rounds):
        stump = fit_stump(X, y - fitted)
        fitted += lr * predict(stump, X)
        predictions += lr * predict(stump, X_new)
        losses.append(float(np.mean((y - fitted) ** 2)))
    return predictions.tolist(), losses
