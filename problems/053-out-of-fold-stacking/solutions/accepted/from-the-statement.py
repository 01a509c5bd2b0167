import numpy as np


def base_predictions(xs, ys, k, x):
    centred = xs - xs.mean()
    slope = centred @ (ys - ys.mean()) / (centred @ centred) if np.ptp(xs) > 0 else 0.0
    nearest = np.argsort(np.abs(xs - x), kind="stable")[:k]
    return [ys.mean() + slope * (x - xs.mean()), ys[nearest].mean()]


def stacking(xs, ys, folds, k, alpha, xs_new):
    xs, ys, folds = np.array(xs, dtype=float), np.array(ys, dtype=float), np.array(folds)
    masks = [folds != fold for fold in folds]
    Z = np.array([base_predictions(xs[m], ys[m], k, x) for x, m in zip(xs, masks)])
    weights = np.linalg.solve(Z.T @ Z + alpha * np.eye(2), Z.T @ ys)
    predictions = np.array([base_predictions(xs, ys, k, x) for x in xs_new]) @ weights
    return Z.tolist(), weights.tolist(), predictions.tolist()
