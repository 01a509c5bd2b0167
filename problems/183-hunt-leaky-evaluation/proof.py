from statistics import fmean
from typing import Any

import numpy as np


def oracle(
    X: Any, observed: Any, clinics: Any, patients: Any, y: Any, folds: int, alphas: list[float]
) -> tuple[list[float], float]:
    """Row by row, over lists of row numbers, with ridge regression as plain least squares."""

    def predict(train: list[int], test: list[int], alpha: float) -> dict[int, float]:
        def features(i: int) -> list[float]:
            row = [
                X[i, j]
                if observed[i, j]
                else fmean([X[k, j] for k in train if observed[k, j]] or [0])
                for j in range(X.shape[1])
            ]
            prior = [fmean(y[train])] * 2
            return [*row, fmean([y[k] for k in train if clinics[k] == clinics[i]] + prior)]

        seen, unseen = (np.array([features(i) for i in rows]) for rows in (train, test))
        scale = np.hypot(seen.std(0), 0.1)
        # The intercept is one more unknown, and the penalty is one more row for each weight.
        penalty = np.sqrt(alpha) * np.eye(len(scale), len(scale) + 1)
        rows = np.vstack([np.c_[seen / scale, np.ones(len(train))], penalty])
        *weights, intercept = np.linalg.lstsq(rows, np.r_[y[train], 0 * scale], rcond=None)[0]
        return dict(zip(test, unseen / scale @ weights + intercept))

    def split(rows: list[int], ids: list[int]) -> tuple[list[int], list[int]]:
        return [i for i in rows if patients[i] not in ids], [i for i in rows if patients[i] in ids]

    def inner_error(rows: list[int], alpha: float) -> float:
        parts = [predict(*split(rows, [each]), alpha) for each in set(patients[rows])]
        return fmean((guess - y[i]) ** 2 for part in parts for i, guess in part.items())

    guesses: dict[int, float] = {}
    for fold in range(folds):
        train, test = split(list(range(len(y))), sorted(set(patients))[fold::folds])
        errors = [inner_error(train, alpha) for alpha in alphas]
        alpha = next(a for a, error in zip(alphas, errors) if error - min(errors) <= 1e-9)
        guesses |= predict(train, test, alpha)
    predictions = [guesses[i] for i in range(len(y))]
    return predictions, float(np.linalg.norm(predictions - y) / np.sqrt(len(y)))
