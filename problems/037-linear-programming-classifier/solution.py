import numpy as np
from scipy.optimize import linprog


def linear_programming_classifier(
    X_train: np.ndarray, y_train: np.ndarray
) -> tuple[np.ndarray, float] | None:
    """Return weights and a bias that give every row a margin of at least 1, or None."""
    ones = np.ones(len(X_train))
    rows = np.column_stack([X_train, ones])  # The bias is the weight of a constant feature.
    A = -y_train[:, None] * rows
    cost = np.zeros(rows.shape[1])  # Any separator will do.
    result = linprog(cost, A_ub=A, b_ub=-ones, bounds=(None, None))
    if not result.success:
        return None
    return result.x[:-1], result.x[-1]
