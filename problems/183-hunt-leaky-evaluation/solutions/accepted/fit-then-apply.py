import numpy as np


def fit(X, seen, clinics, y, alpha):
    fill = [X[seen[:, j], j].mean() if seen[:, j].any() else 0 for j in range(X.shape[1])]
    table = (np.bincount(clinics, y, 3) + 2 * y.mean()) / (np.bincount(clinics, minlength=3) + 2)

    def raw(X, seen, clinics):
        return np.c_[np.where(seen, X, fill), table[clinics]]

    F = raw(X, seen, clinics)
    mean, sd = F.mean(0), np.sqrt(F.std(0) ** 2 + 0.01)
    Z = (F - mean) / sd
    w = np.linalg.inv(Z.T @ Z + alpha * np.identity(Z.shape[1])) @ Z.T @ (y - y.mean())
    return lambda *rows: (raw(*rows) - mean) / sd @ w + y.mean()


def cross_validate(X, observed, clinics, patients, y, folds, alphas):
    def predict(train, test, alpha):
        model = fit(X[train], observed[train], clinics[train], y[train], alpha)
        return model(X[test], observed[test], clinics[test])

    out = np.empty(len(y))
    for k in range(folds):
        test = np.isin(patients, np.unique(patients)[k::folds])
        scores = []
        for alpha in alphas:
            total = 0
            for p in set(patients[~test]):
                one = patients == p
                total += ((predict(~test & ~one, one, alpha) - y[one]) ** 2).sum()
            scores.append(total / (~test).sum())
        best = next(a for a, s in zip(alphas, scores) if s <= min(scores) + 1e-9)
        out[test] = predict(~test, test, best)
    return out, np.sqrt(((out - y) ** 2).mean())
