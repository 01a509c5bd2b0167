import math
from collections.abc import Sequence
from decimal import Decimal
from statistics import fmean, pstdev
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

Rows = list[list[float]]


def is_usable(column: Sequence[float]) -> bool:
    if len(set(column)) == 1:
        return Decimal(str(column[0])) == Decimal(column[0])
    return pstdev(column) >= 1e-6


def trained(X: Rows, y: list[int], lr: float, epochs: int, start: float = 0) -> np.ndarray:
    """The weights of the standardised features, and then the bias."""
    centred = X - np.mean(X, axis=0)
    stds = centred.std(axis=0)
    rows = np.column_stack([centred / np.where(stds, stds, 1), np.ones(len(X))])
    weights, signs = np.full(rows.shape[1], float(start)), 2 * np.array(y) - 1
    for _ in range(epochs):
        weights -= lr / (2 * len(X)) * (np.tanh(rows @ weights / 2) - signs) @ rows
    return weights


def beside_the_boundary(sampler: "Sampler", X: Rows, weights: np.ndarray, count: int) -> Rows:
    """Accuracy is coarse: only such rows show that a model is slightly wrong."""
    means, stds = [fmean(c) for c in zip(*X)], [pstdev(c) for c in zip(*X)]
    *w, b = (round(float(weight), 7) for weight in weights)
    rows = [[sampler.choice(column) for column in zip(*X)] for _ in range(count)]
    j = max(range(len(w)), key=lambda j: abs(w[j]))
    for row in rows if w[j] else ():
        score = math.fsum([b, *(v * (x - m) / s for v, x, m, s in zip(w, row, means, stds) if s)])
        digits = sampler.integer(1, 5) - Decimal(stds[j]).adjusted()
        crossing = row[j] - score / w[j] * stds[j]
        moved = round(crossing + sampler.choice([-1, 1]) / 10**digits, digits)
        row[j] = min(max(moved, -1_000_000), 1_000_000)
    return rows


def adjust(
    sampler: "Sampler",
    train_X: Rows,
    train_y: list[int],
    test_X: Rows,
    test_y: list[int],
    lr: float,
    epochs: int,
) -> list[Any]:
    columns = [c if is_usable(c) else [round(c[0] * 4) / 4] * len(c) for c in zip(*train_X)]
    train_X = [list(row) for row in zip(*columns)]
    if sampler.chance(0.7):
        weights = trained(train_X, train_y, lr, epochs)
        test_X = beside_the_boundary(sampler, train_X, weights, len(test_X))
    return [train_X, train_y, test_X, test_y, lr, epochs]


def objection(
    train_X: Rows, train_y: list[int], test_X: Rows, test_y: list[int], lr: float, epochs: int
) -> str | None:
    if not all(map(is_usable, zip(*train_X))):
        return (
            "A training column must have a standard deviation of at least 1e-6, or hold one "
            "value that floats store exactly, such as 3 or 0.5."
        )
    weights, nudged = (trained(train_X, train_y, lr, epochs, start) for start in (0, 1e-12))
    if np.abs(weights - nudged).max() > 1e-8:
        return "Training is unstable here, so rounding would decide the answer. Try a smaller lr."
    return None
