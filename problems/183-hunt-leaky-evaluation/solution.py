from typing import NamedTuple

import numpy as np

PRIOR_ROWS = 2
EPS = 0.01
TIE = 1e-9


class Data(NamedTuple):
    X: np.ndarray
    observed: np.ndarray
    clinics: np.ndarray
    patients: np.ndarray
    y: np.ndarray


def subset(data: Data, rows: np.ndarray) -> Data:
    return Data(*(column[rows] for column in data))


def assign_folds(patients: np.ndarray, folds: int) -> np.ndarray:
    """The fold of each row."""
    _, ranks = np.unique(patients, return_inverse=True)
    return ranks % folds


def column_means(X: np.ndarray, observed: np.ndarray) -> np.ndarray:
    """The values to fill gaps with."""
    return (X * observed).sum(axis=0) / np.maximum(observed.sum(axis=0), 1)


def clinic_means(clinics: np.ndarray, y: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """The mean target at each wanted clinic, steadied where it has few rows."""
    same = wanted[:, None] == clinics
    return (same @ y + PRIOR_ROWS * y.mean()) / (same.sum(axis=1) + PRIOR_ROWS)


def prepare(data: Data, train: np.ndarray) -> np.ndarray:
    """The features of every row, for a model whose training rows are marked by train."""
    fill = column_means(data.X[train], data.observed[train])
    filled = np.where(data.observed, data.X, fill)
    encoded = clinic_means(data.clinics[train], data.y[train], data.clinics)
    features = np.column_stack([filled, encoded])
    centre = features[train].mean(axis=0)
    spread = np.sqrt(features[train].var(axis=0) + EPS)
    return (features - centre) / spread


def fit_predict(data: Data, train: np.ndarray, alpha: float) -> np.ndarray:
    """Fit a ridge regression, and predict every row."""
    features = prepare(data, train)
    Z = features[train]
    intercept = data.y[train].mean()
    penalty = alpha * np.eye(Z.shape[1])
    weights = np.linalg.solve(Z.T @ Z + penalty, Z.T @ (data.y[train] - intercept))
    return intercept + features @ weights


def mean_squared_error(predictions: np.ndarray, y: np.ndarray) -> float:
    return float(np.mean((predictions - y) ** 2))


def held_out_predictions(data: Data, parts: np.ndarray, alpha: float) -> np.ndarray:
    """Leave out one part of the rows at a time."""
    predictions = np.zeros(len(parts))
    for part in np.unique(parts):
        left_out = parts == part
        predictions[left_out] = fit_predict(data, ~left_out, alpha)[left_out]
    return predictions


def choose_alpha(data: Data, alphas: list[float]) -> float:
    """The penalty that does best on these rows."""
    tried = [held_out_predictions(data, data.patients, alpha) for alpha in alphas]
    errors = np.array([mean_squared_error(predictions, data.y) for predictions in tried])
    return alphas[int(np.argmax(errors <= errors.min() + TIE))]


def cross_validate(
    X: np.ndarray,
    observed: np.ndarray,
    clinics: np.ndarray,
    patients: np.ndarray,
    y: np.ndarray,
    folds: int,
    alphas: list[float],
) -> tuple[np.ndarray, float]:
    """Return each row's held-out prediction, and their root mean squared error."""
    data = Data(X, observed, clinics, patients, y)
    fold_of_row = assign_folds(patients, folds)
    predictions = np.zeros(len(y))
    for fold in range(folds):
        held_out = fold_of_row == fold
        alpha = choose_alpha(subset(data, ~held_out), alphas)
        predictions[held_out] = fit_predict(data, ~held_out, alpha)[held_out]
    return predictions, mean_squared_error(predictions, y) ** 0.5
