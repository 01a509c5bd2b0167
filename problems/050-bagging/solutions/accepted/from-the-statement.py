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


def bagging(X, y, samples, X_new):
    X, y, X_new = np.array(X, dtype=float), np.array(y, dtype=float), np.array(X_new)
    stumps = [fit_stump(X[sample], y[sample]) for sample in samples]
    predictions = np.mean([predict(stump, X_new) for stump in stumps], axis=0)
    fitted = np.array([predict(stump, X) for stump in stumps])
    unseen = np.array([~np.isin(np.arange(len(X)), sample) for sample in samples])
    out_of_bag = [float(p[m].mean()) if m.any() else None for p, m in zip(fitted.T, unseen.T)]
    return predictions.tolist(), out_of_bag
